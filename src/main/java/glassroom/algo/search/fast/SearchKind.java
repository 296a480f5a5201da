package glassroom.algo.search.fast;

/** The searches on offer. */
public enum SearchKind {
    ASTAR,
    DIJKSTRA,
    BFS,
    GREEDY,
    JPS;

    /** Whether it estimates the cost that is still to come. */
    public boolean estimates() {
        return this != DIJKSTRA && this != BFS;
    }
}

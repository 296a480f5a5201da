package glassroom.algo.search.fast;

/** The ways to estimate the cost from a cell to the goal. */
public enum Heuristic {
    OCTILE,
    EUCLIDEAN,
    MANHATTAN,
    CHEBYSHEV;

    /** Whether it can be more than the true cost, so that A* may miss the shortest path. */
    public boolean overestimates(Diagonals diagonals) {
        return this == MANHATTAN && diagonals != Diagonals.NEVER;
    }
}

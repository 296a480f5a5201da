package glassroom.algo.search;

/** One search to make, between two numbered cells. It keeps only those of the rules that apply to the terrain. */
public record Query(Terrain terrain, SearchRules rules, int start, int goal) {
    public Query {
        rules = rules.fitting(terrain.isWeighted());
    }

    /** The search, ready to run on empty nodes and an empty open list. */
    public AStar on(Nodes nodes, OpenList open) {
        return switch (rules.algorithm()) {
            case ASTAR -> rules.ties() == Ties.GODOT ? new GodotAStar(this, nodes, open) : new AStar(this, nodes, open);
            case DIJKSTRA -> new Dijkstra(this, nodes, open);
            case BFS -> new BreadthFirst(this, nodes, open);
            case GREEDY -> new Greedy(this, nodes, open);
            case JPS -> new JumpPoints(this, nodes, open);
        };
    }

    /** The quickest open list that keeps the order which the rules ask for. */
    OpenList openList(Nodes nodes, int capacity) {
        if (rules.algorithm() == SearchKind.BFS) {
            return new Fifo(capacity);
        }
        return rules.risesSteadily() ? new Buckets(nodes) : new Heap(nodes, capacity, rules.ties());
    }
}

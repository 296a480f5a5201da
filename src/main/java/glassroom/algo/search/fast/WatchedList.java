package glassroom.algo.search.fast;

/** An open list that tells a watcher what passes through it. */
final class WatchedList implements OpenList {
    private final OpenList open;
    private final Nodes nodes;
    private final Pathfinder.Watcher watcher;

    WatchedList(OpenList open, Nodes nodes, Pathfinder.Watcher watcher) {
        this.open = open;
        this.nodes = nodes;
        this.watcher = watcher;
    }

    @Override
    public boolean isEmpty() {
        return open.isEmpty();
    }

    @Override
    public void put(int cell, double f) {
        watcher.put(cell, nodes.g(cell), f);
        open.put(cell, f);
    }

    @Override
    public int takeFirst() {
        int cell = open.takeFirst();
        watcher.taken(cell);
        return cell;
    }

    @Override
    public void clear() {
        open.clear();
    }
}

package glassroom.algo.search.fast;

import java.util.Arrays;

/** Nodes in flat arrays. Clearing it costs only as much as the last search did. */
final class NodeTable implements Nodes {
    private static final double UNREACHED = Double.POSITIVE_INFINITY;

    /** A closed cell's g is kept negated, which saves the search a second array to look in. */
    private final double[] costs;

    private final int[] parents;

    private final int[] reached;
    private int reachedCount;
    private int closedCount;
    private int reachedAtClose;
    private int writesSinceClose;

    NodeTable(int cells) {
        costs = new double[cells];
        parents = new int[cells];

        reached = new int[cells + 1];
        Arrays.fill(costs, UNREACHED);
    }

    int capacity() {
        return costs.length;
    }

    void clear() {
        for (int i = 0; i < reachedCount; i++) {
            costs[reached[i]] = UNREACHED;
        }
        reachedCount = 0;
        closedCount = 0;
    }

    @Override
    public double g(int cell) {
        return Math.abs(costs[cell]);
    }

    @Override
    public int parent(int cell) {
        return costs[cell] == UNREACHED ? NONE : parents[cell];
    }

    @Override
    public boolean isClosed(int cell) {
        return Double.doubleToRawLongBits(costs[cell]) < 0;
    }

    @Override
    public void reach(int cell, double g, int parent) {
        reached[reachedCount] = cell;
        reachedCount += costs[cell] == UNREACHED ? 1 : 0;
        writesSinceClose++;
        costs[cell] = g;
        parents[cell] = parent;
    }

    @Override
    public void close(int cell) {
        costs[cell] = -costs[cell];
        closedCount++;
        reachedAtClose = reachedCount;
        writesSinceClose = 0;
    }

    @Override
    public int closedCount() {
        return closedCount;
    }

    @Override
    public int newlyOpened() {
        return reachedCount - reachedAtClose;
    }

    @Override
    public int newlyLowered() {
        return writesSinceClose - newlyOpened();
    }
}

package glassroom.algo.search.fast;

import java.util.Arrays;

/** Nodes in pages that are made as a search comes to them, so that a short search on a large map takes little memory. */
final class PagedNodes implements Nodes {
    private static final int PAGE_CELLS = 256;

    private static final class Page {
        final double[] costs = new double[PAGE_CELLS];
        final int[] parents = new int[PAGE_CELLS];
        final boolean[] closed = new boolean[PAGE_CELLS];

        Page() {
            Arrays.fill(costs, Double.POSITIVE_INFINITY);
            Arrays.fill(parents, NONE);
        }
    }

    /** Stands for every page that has not been written to. */
    private static final Page UNREACHED = new Page();

    private final Page[] pages;
    private int closedCount;
    private int opened;
    private int lowered;

    PagedNodes(int cells) {
        pages = new Page[cells / PAGE_CELLS + 1];
        Arrays.fill(pages, UNREACHED);
    }

    @Override
    public double g(int cell) {
        return pages[cell / PAGE_CELLS].costs[cell % PAGE_CELLS];
    }

    @Override
    public int parent(int cell) {
        return pages[cell / PAGE_CELLS].parents[cell % PAGE_CELLS];
    }

    @Override
    public boolean isClosed(int cell) {
        return pages[cell / PAGE_CELLS].closed[cell % PAGE_CELLS];
    }

    @Override
    public void reach(int cell, double g, int parent) {
        if (Double.isFinite(g(cell))) {
            lowered++;
        } else {
            opened++;
        }
        if (pages[cell / PAGE_CELLS] == UNREACHED) {
            pages[cell / PAGE_CELLS] = new Page();
        }
        pages[cell / PAGE_CELLS].costs[cell % PAGE_CELLS] = g;
        pages[cell / PAGE_CELLS].parents[cell % PAGE_CELLS] = parent;
    }

    @Override
    public void close(int cell) {
        pages[cell / PAGE_CELLS].closed[cell % PAGE_CELLS] = true;
        closedCount++;
        opened = 0;
        lowered = 0;
    }

    @Override
    public int closedCount() {
        return closedCount;
    }

    @Override
    public int newlyOpened() {
        return opened;
    }

    @Override
    public int newlyLowered() {
        return lowered;
    }
}

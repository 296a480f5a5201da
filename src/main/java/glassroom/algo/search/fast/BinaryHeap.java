package glassroom.algo.search.fast;

import java.util.Arrays;

/** A binary heap, for scores in any order. It sifts just as Godot's does, so that it can break ties the same way. */
final class BinaryHeap implements OpenList {
    private final Nodes nodes;
    private final Ties ties;
    private final int[] places;
    private int[] cells = new int[64];
    private double[] scores = new double[cells.length];
    private int size;

    BinaryHeap(int capacity, Nodes nodes, Ties ties) {
        this.nodes = nodes;
        this.ties = ties;
        places = new int[capacity];
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void put(int cell, double f) {
        int place = places[cell];
        if (place >= size || cells[place] != cell) {
            place = append();
        } else if (f == scores[place] && ties == Ties.EXACT) {
            // The same f with a lower g belongs further back.
            place = sinkHole(place);
        }
        rise(place, cell, f);
    }

    @Override
    public int takeFirst() {
        int first = cells[0];
        if (--size > 0) {
            rise(sinkHole(0), cells[size], scores[size]);
        }
        return first;
    }

    @Override
    public void clear() {
        size = 0;
    }

    private int append() {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            scores = Arrays.copyOf(scores, 2 * size);
        }
        return size++;
    }

    /** Moves the better child up until the hole is a leaf. The right child wins a tie. */
    private int sinkHole(int start) {
        int hole = start;
        while (2 * hole + 1 < size) {
            int child = 2 * hole + 2;
            if (child == size || isWorse(child, cells[child - 1], scores[child - 1])) {
                child--;
            }
            set(hole, cells[child], scores[child]);
            hole = child;
        }
        return hole;
    }

    private void rise(int start, int cell, double f) {
        int hole = start;
        while (hole > 0 && isWorse((hole - 1) / 2, cell, f)) {
            int parent = (hole - 1) / 2;
            set(hole, cells[parent], scores[parent]);
            hole = parent;
        }
        set(hole, cell, f);
    }

    private boolean isWorse(int place, int cell, double f) {
        return scores[place] == f ? nodes.g(cells[place]) < nodes.g(cell) : scores[place] > f;
    }

    private void set(int place, int cell, double f) {
        cells[place] = cell;
        scores[place] = f;
        places[cell] = place;
    }
}

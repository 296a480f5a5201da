package glassroom.algo.search.fast;

/** The open list of breadth-first search: first in, first out. */
final class FifoQueue implements OpenList {
    private final int[] cells;
    private int head;
    private int tail;

    FifoQueue(int capacity) {
        cells = new int[capacity];
    }

    @Override
    public boolean isEmpty() {
        return head == tail;
    }

    @Override
    public void put(int cell, double f) {
        cells[tail++] = cell;
    }

    @Override
    public int takeFirst() {
        return cells[head++];
    }

    @Override
    public void clear() {
        head = 0;
        tail = 0;
    }
}

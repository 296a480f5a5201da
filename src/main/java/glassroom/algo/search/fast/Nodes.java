package glassroom.algo.search.fast;

import java.util.stream.IntStream;

/** What a search knows about each cell. */
public interface Nodes {
    /** The parent of the start, and of a cell that has not been reached. */
    int NONE = -1;

    /** The cost of the best way to the cell so far: infinite until it is reached. */
    double g(int cell);

    int parent(int cell);

    boolean isClosed(int cell);

    /** Gives the cell a g of 0 and no parent. */
    default void startAt(int cell) {
        reach(cell, 0, NONE);
    }

    /** Notes a cheaper way to an open or a new cell. */
    void reach(int cell, double g, int parent);

    void close(int cell);

    int closedCount();

    /** The closed ones of a map's cells. */
    default int[] closedAmong(int cells) {
        return IntStream.range(0, cells).filter(this::isClosed).toArray();
    }

    /** How many cells were reached for the first time since the last one was closed. */
    int newlyOpened();

    /** How many got a lower g since then. */
    int newlyLowered();

    /** The chain of parents, from the start to this cell. */
    default int[] pathTo(int end) {
        int length = 0;
        for (int cell = end; cell != NONE; cell = parent(cell)) {
            length++;
        }
        int[] path = new int[length];
        for (int cell = end; cell != NONE; cell = parent(cell)) {
            path[--length] = cell;
        }
        return path;
    }
}

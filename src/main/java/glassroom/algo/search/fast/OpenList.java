package glassroom.algo.search.fast;

/** The cells that wait their turn: the lowest f goes first, and of those the highest g. */
public interface OpenList {
    boolean isEmpty();

    /** Adds a cell, or moves one whose g has just been lowered. */
    void put(int cell, double f);

    /** Only right after {@link #isEmpty} has said no. */
    int takeFirst();

    void clear();
}

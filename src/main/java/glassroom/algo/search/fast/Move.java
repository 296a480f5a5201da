package glassroom.algo.search.fast;

/**
 * A straight or diagonal move of one cell or more.
 *
 * @param offset what it adds to a cell's number
 */
public record Move(int offset, double length) {}

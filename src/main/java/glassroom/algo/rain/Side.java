package glassroom.algo.rain;

import glassroom.math.Cell;
import glassroom.math.Vec;

/** A tile's sides, clockwise, each with its bit and its step in x and y. */
public enum Side {
    N(0b0001, 0, -1),
    E(0b0010, 1, 0),
    S(0b0100, 0, 1),
    W(0b1000, -1, 0);

    private final int bit;
    private final int dx;
    private final int dy;

    Side(int bit, int dx, int dy) {
        this.bit = bit;
        this.dx = dx;
        this.dy = dy;
    }

    public int bit() {
        return bit;
    }

    public boolean isOpenIn(int mask) {
        return (mask & bit) != 0;
    }

    public Side opposite() {
        return switch (this) {
            case N -> S;
            case E -> W;
            case S -> N;
            case W -> E;
        };
    }

    /** The neighbour on this side of a cell. */
    public Cell of(Cell cell) {
        return cell.plus(dx, dy);
    }

    /** The unit vector from a tile's centre toward this side. */
    public Vec outward() {
        return new Vec(dx, dy);
    }
}

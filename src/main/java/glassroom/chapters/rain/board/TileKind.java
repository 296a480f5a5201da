package glassroom.chapters.rain.board;

/** What a tile is, with its openings before any turn. */
public enum TileKind {
    I(0b0101),
    L(0b0110),
    T(0b1110),
    X(0b1111),
    /** A source. */
    S(0b0100),
    /** A plant. */
    P(0b0001),
    /** A rock. */
    R(0b0000);

    private final int mask;

    TileKind(int mask) {
        this.mask = mask;
    }

    public int mask() {
        return mask;
    }

    /** Players can turn only pipes. */
    public boolean isPipe() {
        return this != S && this != P && this != R;
    }
}

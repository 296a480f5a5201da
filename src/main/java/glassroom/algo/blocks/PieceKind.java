package glassroom.algo.blocks;

/** The seven pieces, named after the letters that they look like. */
public enum PieceKind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z
}

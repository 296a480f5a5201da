package glassroom.algo.search.fast;

/** How cells of equal score are ordered. */
public enum Ties {
    /** Equal costs compare as equal, and the highest g goes first. */
    EXACT,
    /** As in Godot's AStarGrid2D, where the rounding of 32-bit floats and the shape of a heap decide. */
    GODOT
}

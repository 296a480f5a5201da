package glassroom.algo.room;

/** How a rate and a frame's length make the share of a gap that the frame closes. */
public enum Smoothing {
    LINEAR,
    EXACT;

    boolean uses(Smoothing option) {
        return this == option;
    }
}

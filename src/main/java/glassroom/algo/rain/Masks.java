package glassroom.algo.rain;

import glassroom.trace.Probe;

/** Turning a tile is rotating four bits. */
public final class Masks {
    public enum Label {
        REDUCE,
        SHIFT,
        WRAP,
        STORE
    }

    private Masks() {}

    /** A tile's openings after clockwise turns; a negative count turns back. */
    public static int turned(int mask, int turns, Probe probe) {
        // One bit for each side, from the left: W=8 S=4 E=2 N=1.
        int quarters = Math.floorMod(turns, 4); // 0 to 3: -1 becomes 3.
        probe.with("mask", mask).with("turns", turns).with("quarters", quarters).at(Label.REDUCE);
        for (int i = 0; i < quarters; i++) {
            int shifted = mask << 1; // N to E, E to S, S to W
            probe.with("mask", mask).with("shifted", shifted).at(Label.SHIFT);
            // W is now a fifth bit. Copy it round to N, and keep four bits.
            int wrapped = (shifted | (shifted >> 4)) & 0b1111;
            probe.with("shifted", shifted).with("wrapped", wrapped).at(Label.WRAP);
            if (!probe.pitfall("stale-mask")) {
                mask = wrapped;
                probe.with("mask", mask).at(Label.STORE);
            }
        }
        return mask;
    }
}

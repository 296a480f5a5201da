package glassroom.algo.gaps;

import glassroom.algo.gaps.GapJump.Label;
import glassroom.trace.Probe;

/** Turns a body back at the edge of its floor. It shares the gap jump's ray, and its topic. */
public final class EdgeTurn {
    private EdgeTurn() {}

    /** The gap jump's ray has looked for floor on both sides. */
    public static boolean turnsBack(
            boolean floorLeft, boolean floorRight, int direction, boolean onFloor, Probe probe) {
        probe.with("floorLeft", floorLeft).with("floorRight", floorRight).at(Label.LOOK);
        int safe = safeSide(floorLeft, floorRight);
        probe.with("safe", safe).at(Label.SAFE);

        // Opposite signs make a negative product.
        boolean headsOff = safe * direction < 0;
        probe.with("direction", direction)
                .with("headsOff", headsOff)
                .with("onFloor", onFloor)
                .with("turns", headsOff && onFloor)
                .at(Label.TURN);
        return headsOff && onFloor;
    }

    /** The only side with floor: -1 is left, 1 is right, 0 is no one side. */
    public static int safeSide(boolean floorLeft, boolean floorRight) {
        if (floorLeft == floorRight) {
            return 0;
        }
        return floorLeft ? -1 : 1;
    }
}

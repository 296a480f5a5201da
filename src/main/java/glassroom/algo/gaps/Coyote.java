package glassroom.algo.gaps;

import glassroom.trace.Probe;

/** Forgives a jump key that is pressed a little late or a little early. */
public final class Coyote {
    public enum Label {
        START,
        FLOOR,
        PRESS,
        WAIT,
        JUMP
    }

    private Coyote() {}

    /** Whether the player jumps at this tick, with all times in seconds. */
    public static JumpChance tryJump(
            double sinceFloor, double sincePress, double coyoteTime, double bufferTime, Probe probe) {
        probe.with("sinceFloor", sinceFloor).with("sincePress", sincePress).at(Label.START);

        boolean hasFloor;
        if (probe.pitfall("no-coyote")) {
            // The floor counts only while the player stands on it.
            hasFloor = sinceFloor == 0;
        } else {
            // The floor still counts just after the player leaves it.
            hasFloor = sinceFloor <= coyoteTime;
        }
        probe.with("sinceFloor", sinceFloor)
                .with("coyoteTime", coyoteTime)
                .with("hasFloor", hasFloor)
                .at(Label.FLOOR);

        boolean hasPress;
        if (probe.pitfall("no-buffer")) {
            // A press counts only at its own tick.
            hasPress = sincePress == 0;
        } else {
            // A press still counts for a moment after it is made.
            hasPress = sincePress <= bufferTime;
        }
        probe.with("sincePress", sincePress)
                .with("bufferTime", bufferTime)
                .with("hasPress", hasPress)
                .at(Label.PRESS);

        if (!hasFloor || !hasPress) {
            probe.with("hasFloor", hasFloor).with("hasPress", hasPress).at(Label.WAIT);
            return new JumpChance(false, sinceFloor, sincePress);
        }
        if (!probe.pitfall("double-jump")) {
            // A jump uses up both windows, as if each opened long ago.
            sinceFloor = Double.POSITIVE_INFINITY;
            sincePress = Double.POSITIVE_INFINITY;
        }
        probe.with("usedUp", sinceFloor > coyoteTime).at(Label.JUMP);
        return new JumpChance(true, sinceFloor, sincePress);
    }
}

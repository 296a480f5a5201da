package glassroom.chapters.gaps.coyote;

import glassroom.algo.gaps.JumpChance;

/** One tick of the player's jump key. All four are in seconds, and a clock at 0 means now. */
public record CoyoteInput(double sinceFloor, double sincePress, double coyoteTime, double bufferTime) {
    /** Where the clocks stop, which is past the end of any window. */
    public static final double LONG_AGO = 60;

    /** Whether an answer has closed both windows. */
    boolean isUsedUpBy(JumpChance chance) {
        return chance.sinceFloor() > coyoteTime && chance.sincePress() > bufferTime;
    }
}

package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.coyote.CoyoteInput;
import glassroom.chapters.gaps.physics.Body;
import java.util.Optional;

/**
 * The player's jump key between two ticks.
 *
 * @param jumps whether it made the player jump at the last tick
 * @param latest the latest tick worth a diagram: a press, a jump, or a landing soon after a press
 * @param tooLate the latest press that came just too late after the floor
 */
public record JumpKey(
        double sinceFloor, double sincePress, boolean jumps, Optional<Attempt> latest, Optional<Attempt> tooLate) {
    static final JumpKey IDLE =
            new JumpKey(CoyoteInput.LONG_AGO, CoyoteInput.LONG_AGO, false, Optional.empty(), Optional.empty());

    /** What the two windows were asked at a tick, and where the player was. */
    public record Attempt(int tick, Body body, CoyoteInput input) {}

    /** After a jump or a return to the start that the key did not cause, which leaves no floor to jump from. */
    JumpKey withoutFloor() {
        return new JumpKey(CoyoteInput.LONG_AGO, sincePress, jumps, latest, tooLate);
    }
}

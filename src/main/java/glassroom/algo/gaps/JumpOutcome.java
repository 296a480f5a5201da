package glassroom.algo.gaps;

/** How a tick ended. */
public enum JumpOutcome {
    WAITING, // It is not yet time to check.
    COOLING, // The last jump was too recent.
    AIRBORNE, // There is no floor to jump from.
    STILL, // There is no direction to look in.
    FLOOR, // The ray hit floor.
    DELAYED, // It will jump when the delay runs out.
    DROPPED, // It is too late to jump.
    DRY_RUN, // It would jump, but only says so.
    JUMP
}

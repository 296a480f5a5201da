package glassroom.algo.gaps;

/**
 * The settings, in pixels and seconds: up is negative.
 *
 * @param fallLimit a body that falls faster than this does not jump
 */
public record JumpTuning(
        FloorSensor sensor,
        double interval,
        double cooldown,
        double delay,
        double jumpSpeed,
        double fallLimit,
        boolean dryRun) {}

package glassroom.algo.gaps;

import org.jspecify.annotations.Nullable;

/** The outcome, the next tick's timers, and the ray if one was cast. */
public record JumpDecision(
        JumpOutcome outcome, JumpTimers timers, @Nullable FloorRay ray) {}

package glassroom.algo.gaps;

/** Whether to jump now, and the two clocks to count on from. */
public record JumpChance(boolean jumps, double sinceFloor, double sincePress) {}

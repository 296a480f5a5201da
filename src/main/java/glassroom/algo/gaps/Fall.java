package glassroom.algo.gaps;

/** A height y in pixels and a speed v in px/s: up is negative. */
public record Fall(double y, double v) {}

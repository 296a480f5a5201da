package glassroom.algo.bullets;

import glassroom.math.Vec;

/** Whether a bullet can meet the ship, in how many ticks, and where to aim. */
public record Intercept(boolean found, double time, Vec point) {}

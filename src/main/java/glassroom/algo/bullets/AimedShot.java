package glassroom.algo.bullets;

import glassroom.math.Vec;

/** A bullet's heading in degrees, and its move in each tick. */
public record AimedShot(double heading, Vec velocity) {}

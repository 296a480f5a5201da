package glassroom.algo.bullets;

import glassroom.math.Vec;

/** An angle in radians, its cos and sin, and the move in each tick. */
public record LaunchedShot(double radians, double cos, double sin, Vec velocity) {}

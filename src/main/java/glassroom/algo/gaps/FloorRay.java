package glassroom.algo.gaps;

import glassroom.math.Vec;

/** An upright segment that looks for floor. */
public record FloorRay(Vec from, Vec to) {}

package glassroom.algo.gaps;

import glassroom.math.Vec;

/** Where the box's centre ends, and which axes were stopped. */
public record SlideResult(Vec position, boolean stoppedX, boolean stoppedY) {}

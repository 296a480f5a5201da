package glassroom.algo.gaps;

import glassroom.math.Vec;

/**
 * What the gap jump knows of a body: direction is -1, 0 or 1.
 *
 * @param feetY the height of its bottom edge
 * @param direction the way to look, or 0 for neither
 */
public record Jumper(Vec centre, double feetY, double scale, int direction, boolean onFloor, double fallSpeed) {}

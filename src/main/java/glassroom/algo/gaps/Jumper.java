package glassroom.algo.gaps;

import glassroom.math.Vec;
import glassroom.trace.OnlyWith;

/**
 * What the gap jump knows of a body: direction is -1, 0 or 1.
 *
 * @param feetY the height of its bottom edge
 * @param direction the way to look, or 0 for neither
 */
public record Jumper(
        Vec centre,
        @OnlyWith("short-ray") double feetY,
        double scale,
        int direction,
        boolean onFloor,
        double fallSpeed) {}

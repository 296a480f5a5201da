package glassroom.chapters.bullets.aim;

import glassroom.math.Vec;

/**
 * A fan of bullets that is aimed at a point. Its output is one shot for each bullet, in the order of the arc.
 *
 * @param speed in pixels a tick
 * @param arc the degrees from the first bullet to the last
 */
public record AimInput(Vec from, Vec to, double speed, int count, double arc) {}

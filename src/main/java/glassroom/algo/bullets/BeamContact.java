package glassroom.algo.bullets;

import glassroom.math.Vec;

/**
 * Where the ship is in the laser's frame, and whether it is hit.
 *
 * @param local the ship's centre: x is along the laser, and y is across it, positive on the clockwise side
 * @param distance from the ship's centre to the nearest point of the laser
 */
public record BeamContact(Vec local, double distance, boolean hit) {}

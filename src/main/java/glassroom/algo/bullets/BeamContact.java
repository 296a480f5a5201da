package glassroom.algo.bullets;

import glassroom.math.Vec;

/**
 * Where the player is in the beam's frame, and whether it is hit.
 *
 * @param local the player's centre: x is along the beam, and y is across it, positive on the clockwise side
 * @param distance from the player's centre to the nearest point of the beam
 */
public record BeamContact(Vec local, double distance, boolean hit) {}

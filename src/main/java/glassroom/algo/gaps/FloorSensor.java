package glassroom.algo.gaps;

import glassroom.math.Vec;

/**
 * Where the ray starts, its length, and the layers that it sees.
 *
 * @param offset from the centre of a body that heads right
 * @param mask the bits of the layers that count as floor
 */
public record FloorSensor(Vec offset, boolean scalesWithBody, double length, int mask) {}

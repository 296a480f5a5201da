package glassroom.chapters.bullets.laser;

import glassroom.math.Vec;

/** A beam, and the round player that is tested against it. */
public record LaserInput(Beam beam, Vec player, double radius) {}

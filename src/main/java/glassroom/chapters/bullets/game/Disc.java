package glassroom.chapters.bullets.game;

import glassroom.math.Vec;

/** Where a bullet is, and how large. */
public record Disc(Vec centre, double radius) {}

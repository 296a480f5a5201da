package glassroom.chapters.gaps.game;

import glassroom.chapters.gaps.physics.Body;

/** The start of an actor's latest jump, with the body as it left. */
public record TakeOff(int tick, Body body) {}

package glassroom.chapters.room.smooth;

import glassroom.math.Vec;

/** A line that is tried, from the last kept waypoint to the one after {@code point}. */
record Shortcut(Vec from, Vec point, Vec to, boolean isClear) {}

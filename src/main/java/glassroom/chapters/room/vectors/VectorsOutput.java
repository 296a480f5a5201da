package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;

/**
 * All that the topic works out about two vectors.
 *
 * @param motion along a
 * @param shadow of b on the line of a
 * @param angle from a to b
 */
public record VectorsOutput(Vectors.Motion motion, double distance, double shadow, double angle) {}

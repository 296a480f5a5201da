package glassroom.algo.rain;

import glassroom.math.Cell;

/** A tile that water has reached, and how far it is from a source. */
public record WetTile(Cell cell, int distance) {}

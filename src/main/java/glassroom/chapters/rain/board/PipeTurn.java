package glassroom.chapters.rain.board;

import glassroom.math.Cell;

/** Quarter turns of one tile: clockwise if positive. */
public record PipeTurn(Cell cell, int quarters) {}

package glassroom.chapters.rain.mask;

/** The mask that the code gave a tile for its earlier turns, and the one that it has after the new ones. */
public record MaskOutput(int before, int after) {}

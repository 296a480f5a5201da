package glassroom.algo.blocks;

import java.util.List;

/** The well after a scan, the rows that went, and the points scored. */
public record ClearResult(Well well, List<Integer> cleared, int score) {}

package glassroom.algo.blocks;

/** Whether the piece fitted, the rows that it fell, and the new well. */
public record DropResult(boolean fits, int distance, Well well) {}

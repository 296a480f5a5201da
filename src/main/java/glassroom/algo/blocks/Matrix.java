package glassroom.algo.blocks;

import glassroom.math.Cell;
import java.util.List;

/**
 * A square box, and the places in it that hold blocks.
 *
 * @param blocks in an order that turns keep, so that each block can be followed
 */
public record Matrix(int size, List<Cell> blocks) {
    /** The rows split by {@code /}, with {@code #} for a block. */
    @Override
    public String toString() {
        StringBuilder rows = new StringBuilder();
        for (int y = 0; y < size; y++) {
            rows.append(y == 0 ? "" : "/");
            for (int x = 0; x < size; x++) {
                rows.append(blocks.contains(new Cell(x, y)) ? '#' : '.');
            }
        }
        return rows.toString();
    }
}

package glassroom.algo.blocks;

import glassroom.math.Cell;
import java.util.List;

/**
 * A square box, and the places in it that hold blocks.
 *
 * @param blocks in an order that turns keep, so that each block can be followed
 */
public record Matrix(int size, List<Cell> blocks) {
    /** The side of the largest box that can be shown. */
    public static final int LARGEST = 8;

    /** The rows split by {@code /}, with {@code #} for a block. A learner's code may give it any size. */
    @Override
    public String toString() {
        StringBuilder rows = new StringBuilder();
        int side = Math.min(size, LARGEST);
        for (int y = 0; y < side; y++) {
            rows.append(y == 0 ? "" : "/");
            for (int x = 0; x < side; x++) {
                rows.append(blocks.contains(new Cell(x, y)) ? '#' : '.');
            }
        }
        return rows.toString();
    }
}

package glassroom.algo.gaps;

import glassroom.math.Box;
import glassroom.math.Grid;
import java.util.List;

/**
 * What bodies stand on: tiles and moving platforms.
 *
 * @param platforms which are on layer 1, and solid only from above
 */
public record TileLevel(Grid tiles, List<Box> platforms) {
    public static final double TILE_PX = 32;

    /** Each layer is one bit, so a mask of 3 holds both. */
    public static final int LAYER_1 = 1;

    public static final int LAYER_2 = 2;

    /** Edges this close together count as touching. */
    public static final double TOUCH_PX = 1e-6;

    /** The bit of a tile's layer, or 0 for empty air. */
    public int layer(int column, int row) {
        int tile = tiles.weight(column, row);
        if (tile == Grid.FLOOR) {
            return 0; // Seen from the side, an open cell is air.
        }
        return tile == Grid.WALL ? LAYER_1 : LAYER_2;
    }

    /** The column that holds an x, or the row that holds a y. */
    public static int index(double pixels) {
        return (int) Math.floor(pixels / TILE_PX);
    }
}

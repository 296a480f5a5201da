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
    /** A tile's width and height, in pixels. */
    public static final double TILE_PX = 32;

    /** What the grid holds where there is no tile. */
    public static final int AIR = 1;

    /** Each layer is one bit, so a mask of 3 holds both. */
    public static final int LAYER_1 = 1;

    public static final int LAYER_2 = 2;

    /** Edges this close together count as touching. */
    public static final double TOUCH_PX = 1e-6;

    /** The bit of a tile's layer, or 0 for empty air. */
    public int layer(int column, int row) {
        int tile = tiles.weight(column, row);
        if (tile == AIR) {
            return 0;
        }
        return tile == Grid.WALL ? LAYER_1 : LAYER_2;
    }

    /** The column that holds an x, or the row that holds a y. */
    public static int index(double pixels) {
        return (int) Math.floor(pixels / TILE_PX);
    }
}

package glassroom.chapters.gaps.physics;

import static glassroom.algo.gaps.TileLevel.TOUCH_PX;

import glassroom.algo.gaps.TileLevel;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.List;

/** What a box meets in a level. Bodies collide with tiles of both layers. */
public final class TileCollisions {
    private TileCollisions() {}

    public static boolean isSolid(TileLevel level, int column, int row) {
        return level.layer(column, row) != 0;
    }

    /** The tiles that share some area with a box. */
    public static List<Box> tilesIn(TileLevel level, Box area) {
        Box inner = area.grown(-TOUCH_PX);
        int lastColumn = Math.min(TileLevel.index(inner.right()), level.tiles().width() - 1);
        int lastRow = Math.min(TileLevel.index(inner.bottom()), level.tiles().height() - 1);
        List<Box> found = new ArrayList<>();
        for (int row = Math.max(0, TileLevel.index(inner.y())); row <= lastRow; row++) {
            for (int column = Math.max(0, TileLevel.index(inner.x())); column <= lastColumn; column++) {
                if (isSolid(level, column, row)) {
                    found.add(new Cell(column, row).box(TileLevel.TILE_PX));
                }
            }
        }
        return found;
    }

    public static boolean blocks(TileLevel level, Box box) {
        return !tilesIn(level, box).isEmpty();
    }

    /** Whether a box has a tile or a platform right under it. */
    public static boolean supports(TileLevel level, Box box) {
        return tilesIn(level, box.moved(new Vec(0, 1))).stream().anyMatch(tile -> restsOn(box, tile))
                || level.platforms().stream().anyMatch(platform -> restsOn(box, platform));
    }

    public static boolean restsOn(Box upper, Box lower) {
        return Math.abs(upper.bottom() - lower.y()) <= TOUCH_PX
                && upper.right() - lower.x() > TOUCH_PX
                && lower.right() - upper.x() > TOUCH_PX;
    }
}

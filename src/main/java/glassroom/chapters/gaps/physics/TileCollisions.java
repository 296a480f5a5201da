package glassroom.chapters.gaps.physics;

import static glassroom.algo.gaps.TileLevel.TOUCH_PX;

import glassroom.algo.gaps.BoxSlide;
import glassroom.algo.gaps.TileLevel;
import glassroom.math.Box;
import glassroom.math.Vec;

/** What a box meets in a level. Bodies collide with tiles of both layers. */
public final class TileCollisions {
    private TileCollisions() {}

    public static boolean isSolid(TileLevel level, int column, int row) {
        return level.layer(column, row) != 0;
    }

    public static boolean blocks(TileLevel level, Box box) {
        return !BoxSlide.tilesIn(level, box).isEmpty();
    }

    /** Whether a box has a tile or a platform right under it. */
    public static boolean supports(TileLevel level, Box box) {
        return BoxSlide.tilesIn(level, box.moved(new Vec(0, 1))).stream().anyMatch(tile -> restsOn(box, tile))
                || level.platforms().stream().anyMatch(platform -> restsOn(box, platform));
    }

    public static boolean restsOn(Box upper, Box lower) {
        return Math.abs(upper.bottom() - lower.y()) <= TOUCH_PX
                && upper.right() - lower.x() > TOUCH_PX
                && lower.right() - upper.x() > TOUCH_PX;
    }
}

package glassroom.chapters.gaps.gap;

import static glassroom.algo.gaps.TileLevel.TILE_PX;

import glassroom.algo.gaps.BoxSlide;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A hole in the floor, between the top corners on its two sides.
 *
 * @param near the corner on the body's side
 */
record FloorGap(Vec near, Vec far) {
    private static final int MOST_COLUMNS = 16;

    /** The far side may be up to two rows higher or lower. The nearest in height counts. */
    private static final List<Integer> ROW_OFFSETS = List.of(0, 1, -1, 2, -2);

    /** The first hole in the way of a body that stands on tiles. A step down is not a hole. */
    static Optional<FloorGap> ahead(Body body, TileLevel level) {
        int way = body.direction();
        int row = TileLevel.index(body.feet() + 1);
        List<Box> underfoot = BoxSlide.tilesIn(level, body.box().moved(new Vec(0, 1))).stream()
                .filter(tile -> TileCollisions.restsOn(body.box(), tile))
                .toList();
        if (way == 0 || underfoot.isEmpty()) {
            return Optional.empty();
        }
        int rear = TileLevel.index(
                underfoot.get(way > 0 ? 0 : underfoot.size() - 1).x());
        int hole = columns(rear, way)
                .filter(column -> !TileCollisions.isSolid(level, column, row))
                .findFirst()
                .orElse(rear);
        if (ledge(level, hole, row).isPresent()) {
            return Optional.empty();
        }
        return columns(hole, way)
                .boxed()
                .flatMap(column -> ledge(level, column, row).stream())
                .findFirst()
                .map(far -> new FloorGap(corner(new Cell(hole, row), way), corner(far, way)));
    }

    double width() {
        return Math.abs(far.x() - near.x());
    }

    /** How far a foot is past the far edge. */
    double margin(Vec foot) {
        return (foot.x() - far.x()) * Math.signum(far.x() - near.x());
    }

    boolean isUnder(Vec foot) {
        return margin(foot) <= 0 && margin(foot) > -width();
    }

    private static IntStream columns(int first, int way) {
        return IntStream.range(0, MOST_COLUMNS).map(step -> first + step * way);
    }

    private static Optional<Cell> ledge(TileLevel level, int column, int row) {
        return ROW_OFFSETS.stream()
                .map(offset -> new Cell(column, row + offset))
                .filter(cell -> TileCollisions.isSolid(level, column, cell.y())
                        && !TileCollisions.isSolid(level, column, cell.y() - 1))
                .findFirst();
    }

    /** The top corner of a cell that is met first when going this way. */
    private static Vec corner(Cell cell, int way) {
        return cell.corner(TILE_PX).plus(way > 0 ? 0 : TILE_PX, 0);
    }
}

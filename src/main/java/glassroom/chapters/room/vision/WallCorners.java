package glassroom.chapters.room.vision;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the points at which the edge of the walls turns, since that is where shadows begin. */
final class WallCorners {
    /** Cells farther out than this are too small on screen for sharp shadows to matter. */
    private static final int FARTHEST_CELLS = 25;

    private static final int MOST = 300;

    private WallCorners() {}

    /** The nearest corners within a radius of a point. */
    static List<Vec> near(Grid walls, double cellSize, Vec point, double radius) {
        double reach = Math.min(radius, FARTHEST_CELLS * cellSize);
        Cell first = walls.nearest(Cell.at(point.plus(-reach, -reach), cellSize));
        Cell last = walls.nearest(Cell.at(point.plus(reach, reach), cellSize));
        List<Vec> corners = new ArrayList<>();
        for (int y = first.y(); y <= last.y() + 1; y++) {
            for (int x = first.x(); x <= last.x() + 1; x++) {
                Vec corner = new Cell(x, y).corner(cellSize);
                if (turnsAt(walls, x, y) && corner.distanceTo(point) <= radius + cellSize) {
                    corners.add(corner);
                }
            }
        }
        corners.sort(Comparator.comparingDouble(point::distanceTo));
        return corners.subList(0, Math.min(MOST, corners.size()));
    }

    /** Whether the edge of the walls turns at a cell's top-left corner. */
    private static boolean turnsAt(Grid walls, int x, int y) {
        boolean topLeft = walls.isWall(x - 1, y - 1);
        boolean topRight = walls.isWall(x, y - 1);
        boolean bottomLeft = walls.isWall(x - 1, y);
        boolean bottomRight = walls.isWall(x, y);
        boolean straight = (topLeft == topRight && bottomLeft == bottomRight)
                || (topLeft == bottomLeft && topRight == bottomRight);
        return !straight;
    }
}

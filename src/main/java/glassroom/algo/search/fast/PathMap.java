package glassroom.algo.search.fast;

import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.AbstractList;
import java.util.List;

/** The map as a learner's search sees it. It never changes, and its public members are a released format. */
public final class PathMap {
    private final Grid grid;
    private final Diagonals diagonals;
    private final boolean hasWalls;
    private final PathMaps.Watcher watcher;

    PathMap(Grid grid, Diagonals diagonals, boolean hasWalls, PathMaps.Watcher watcher) {
        this.grid = grid;
        this.diagonals = diagonals;
        this.hasWalls = hasWalls;
        this.watcher = watcher;
    }

    public int width() {
        return grid.width();
    }

    public int height() {
        return grid.height();
    }

    /** All that is off the map counts as a wall. */
    public boolean isWall(Cell cell) {
        return weight(cell) == Grid.WALL;
    }

    /** From 1 for plain floor up to 9, or 0 for a wall. */
    public int weight(Cell cell) {
        watcher.asked(cell);
        return weight(cell.x(), cell.y());
    }

    /** The cells that one step can reach: up, right, down, left, then diagonals, less those that are barred. */
    public List<Cell> neighbours(Cell cell) {
        watcher.expanded(cell);
        int free = freeAround(cell);
        int ways = 0;
        for (Direction way : Direction.ALL) {
            ways |= diagonals.allows(way, free) ? way.bit() : 0;
        }
        return new Neighbours(cell, ways);
    }

    /** A step's length times the weight of the cell that it enters. It is infinite unless that is a neighbour. */
    public double cost(Cell from, Cell to) {
        watcher.asked(to);
        long dx = (long) to.x() - from.x();
        long dy = (long) to.y() - from.y();
        if (Math.max(Math.abs(dx), Math.abs(dy)) != 1) {
            return Double.POSITIVE_INFINITY;
        }
        Direction way = Direction.of((int) dx, (int) dy);
        return diagonals.allows(way, freeAround(from))
                ? (way.isDiagonal() ? Math.sqrt(2) : 1) * weight(to.x(), to.y())
                : Double.POSITIVE_INFINITY;
    }

    /** The same ground with no walls marked on it. */
    public PathMap rebuilt() {
        return new PathMap(grid, diagonals, false, watcher);
    }

    private int weight(int x, int y) {
        return grid.contains(x, y) ? Math.max(hasWalls ? Grid.WALL : Grid.FLOOR, grid.weight(x, y)) : Grid.WALL;
    }

    private int freeAround(Cell cell) {
        int free = 0;
        for (Direction way : Direction.ALL) {
            free |= weight(cell.x() + way.dx, cell.y() + way.dy) == Grid.WALL ? 0 : way.bit();
        }
        return free;
    }

    /** It makes each cell on demand, so that code which hoards these lists takes no memory that the guard cannot count. */
    private static final class Neighbours extends AbstractList<Cell> {
        private final Cell centre;
        private final int ways;

        Neighbours(Cell centre, int ways) {
            this.centre = centre;
            this.ways = ways;
        }

        @Override
        public int size() {
            return Integer.bitCount(ways);
        }

        @Override
        public Cell get(int index) {
            int left = index;
            for (Direction way : Direction.ALL) {
                if (way.isIn(ways) && left-- == 0) {
                    return centre.plus(way.dx, way.dy);
                }
            }
            throw new IndexOutOfBoundsException();
        }
    }
}

package glassroom.algo.room;

import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.List;

/** Finds the cells under a straight line. */
final class GridRay {
    private GridRay() {}

    /** The cells that a ray touches, even at a corner, nearest first. */
    static List<Cell> cells(Vec from, Vec to, Grid grid, double size) {
        List<Cell> touched = new ArrayList<>();
        // Try one cell more on every side, and let the exact test decide.
        Box whole = Box.holding(from, to).grown(size);
        int firstColumn = index(whole.x(), size, grid.width());
        int lastColumn = index(whole.right(), size, grid.width());
        for (int x = firstColumn; x <= lastColumn; x++) {
            Box part = partBetween(from, to, x * size, (x + 1) * size);
            int firstRow = index(part.y() - size, size, grid.height());
            int lastRow = index(part.bottom() + size, size, grid.height());
            for (int y = firstRow; y <= lastRow; y++) {
                Cell cell = new Cell(x, y);
                if (cell.box(size).touches(from, to)) {
                    touched.add(cell);
                }
            }
        }
        return Cell.sortedAlong(touched, to.minus(from), size);
    }

    /** The box round the part of a ray between two values of x. */
    static Box partBetween(Vec from, Vec to, double left, double right) {
        double run = to.x() - from.x();
        if (run == 0) {
            return Box.holding(from, to); // It goes straight up or down.
        }
        double start = Numbers.clamp((left - from.x()) / run, 0, 1);
        double end = Numbers.clamp((right - from.x()) / run, 0, 1);
        return Box.holding(from.toward(to, start), from.toward(to, end));
    }

    /** The column or row at a position, kept inside the grid. */
    static int index(double position, double size, int count) {
        return Numbers.clamp((int) Math.floor(position / size), 0, count - 1);
    }
}

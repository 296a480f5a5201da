package glassroom.picture;

import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The border of any set of unit cells, which may have holes or lie in several parts. */
public final class CellOutline {
    private static final List<Cell> STEPS = List.of(new Cell(0, -1), new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0));

    private CellOutline() {}

    public static void draw(Sketch sketch, Collection<Cell> cells, Style style) {
        Set<Cell> inside = new LinkedHashSet<>(cells);
        for (Cell cell : inside) {
            for (Cell step : STEPS) {
                if (!inside.contains(cell.plus(step))) {
                    Vec out = step.corner(0.5);
                    Vec middle = cell.centre(1).plus(out);
                    sketch.line(middle.minus(out.perpendicular()), middle.plus(out.perpendicular()), style);
                }
            }
        }
    }
}

package glassroom.chapters.room.path.diagram;

import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Writes in cells: a line at the top, one in the middle and one at the foot. */
record CellText(Sketch sketch, double size, Shape.Sight sight, Plates plates) {
    /** The side of a cell that has room for one figure, in sizes of the least type. */
    private static final double ONE_FIGURE = 2.65;

    private static final double THREE_LINES = 3.55;
    private static final double WIDTH = 0.94;
    private static final double PADDING = 0.07;
    private static final int MOST_CELLS = 12_000;

    static boolean fitsOneFigure(double size, Shape.Sight sight) {
        return size >= ONE_FIGURE * sight.leastType();
    }

    static boolean fitsThreeLines(double size, Shape.Sight sight) {
        return size >= THREE_LINES * sight.leastType();
    }

    /** In a part of the top line, given by shares of the cell. */
    void top(Cell cell, double middle, double width, Text text, Role role) {
        Vec at = cell.corner(size).plus(middle * size, PADDING * size + small() / 2);
        write(cell, Box.around(at, width * size, small()), text, role, false);
    }

    /** It moves up in a small cell that has a foot too. */
    void middle(Cell cell, Text text, Role role, boolean bold, boolean overFoot) {
        double lift = overFoot && !fitsThreeLines(size, sight) ? 0.23 * size : 0;
        double type = bold ? Numbers.clamp(0.29 * size, sight.leastType(), 2 * sight.em()) : small();
        write(cell, Box.around(cell.centre(size).plus(0, -lift), WIDTH * size, type), text, role, bold);
    }

    void foot(Cell cell, Text text, Role role, boolean bold) {
        Vec at = cell.centre(size).plus(0, (0.5 - PADDING) * size - small() / 2);
        write(cell, Box.around(at, WIDTH * size, small()), text, role, bold);
    }

    /** The weight goes in the middle of a small cell, if that is free. */
    void weight(Cell cell, int weight, boolean middleIsFree) {
        Text times = Text.formula("×{0}", weight);
        if (fitsThreeLines(size, sight)) {
            foot(cell, times, Role.INK, false);
        } else if (middleIsFree && fitsOneFigure(size, sight)) {
            middle(cell, times, Role.INK, false, false);
        }
    }

    /** The cells in view, in reading order, or none if they are too small or too many to mark. */
    List<Cell> cellsInView(Grid grid) {
        Box visible = sight.visible();
        Cell first = grid.nearest(Cell.at(visible.corner(), size));
        Cell last = grid.nearest(Cell.at(new Vec(visible.right(), visible.bottom()), size));
        List<Cell> cells = new ArrayList<>();
        if (size * sight.scale() < CellShading.OUTLINED_FROM_PX
                || (last.x() - first.x()) * (last.y() - first.y()) > MOST_CELLS) {
            return cells;
        }
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    /** Where a cell's outline goes, clear of its neighbours'. */
    Box inset(Cell cell) {
        double px = 1 / sight.scale();
        return cell.box(size).grown(-2 * px).moved(new Vec(-px, -px).times(0.75));
    }

    /** Four hairlines, which cost far less than a stroked path. */
    void outline(Cell cell, Style edge) {
        Box box = inset(cell);
        Vec topRight = new Vec(box.right(), box.y());
        Vec bottomLeft = new Vec(box.x(), box.bottom());
        for (Vec corner : List.of(box.corner(), new Vec(box.right(), box.bottom()))) {
            sketch.line(corner, topRight, edge);
            sketch.line(corner, bottomLeft, edge);
        }
    }

    private void write(Cell cell, Box box, Text text, Role role, boolean bold) {
        if (!text.equals(Text.NONE) && plates.isNeeded(cell, role)) {
            double width = Math.min(box.width(), (sight.widthPerSize().applyAsDouble(text) + 0.1) * box.height());
            sketch.rect(Box.around(box.centre(), width, box.height()), 0.25 * box.height(), Style.solid(Role.FLOOR));
        }
        sketch.add(new Shape.Lettering(box, text, role, bold));
    }

    /** Whether words fit across a cell. */
    boolean fits(Text words) {
        return sight.leastBox(Vec.ZERO, words).width() <= WIDTH * size;
    }

    private double small() {
        return Numbers.clamp(0.21 * size, sight.leastType(), 1.4 * sight.em());
    }
}

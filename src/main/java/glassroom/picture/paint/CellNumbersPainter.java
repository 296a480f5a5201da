package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Surface.Pen;
import java.util.List;
import java.util.stream.IntStream;

/** Numbers a grid's columns along its top and its rows down its left, or along the panel's edge once the grid passes it. */
record CellNumbersPainter(Shape.CellNumbers grid, Surface surface, RenderOptions look) {
    private static final double GAP_EM = 0.4;

    /** What is left of a panel's area beside the margin for the numbers. */
    Box inside(Box area) {
        double left = Math.ceil(widest(grid.rows()) + gap());
        double top = Math.ceil(look.leastType() + gap());
        return new Box(
                area.x() + left, area.y() + top, Math.max(1, area.width() - left), Math.max(1, area.height() - top));
    }

    /** The part of the screen that the cells get. */
    Box shown(Viewport viewport) {
        if (!grid.wholeCells()) {
            return viewport.screen();
        }
        Box seen = viewport.visible();
        Vec first = new Vec(start(seen.x()), start(seen.y()));
        Vec last = new Vec(end(seen.right(), grid.columns()), end(seen.bottom(), grid.rows()));
        return Box.holding(
                viewport.toScreen(first).snapped(1), viewport.toScreen(last).snapped(1));
    }

    /** Shapes that are painted later may still reach over the edge. */
    void coverCutCells(Viewport viewport, TextPainter texts) {
        if (!grid.wholeCells()) {
            return;
        }
        Box all = viewport.screen().grown(1);
        Box kept = shown(viewport);
        List<Box> strips = List.of(
                new Box(all.x(), all.y(), all.width(), kept.y() - all.y()),
                new Box(all.x(), all.y(), kept.x() - all.x(), all.height()),
                new Box(all.x(), kept.bottom(), all.width(), all.bottom() - kept.bottom()),
                new Box(kept.right(), all.y(), all.right() - kept.right(), all.height()));
        for (Box strip : strips) {
            if (strip.width() > 1 && strip.height() > 1) {
                surface.rect(strip, 0, Pen.filling(look.theme().fill(Role.PAPER)));
                texts.cover(strip);
            }
        }
    }

    private double start(double edge) {
        return edge <= 0 ? edge : Math.ceil(edge / grid.cellSize()) * grid.cellSize();
    }

    private double end(double edge, int cells) {
        return edge >= cells * grid.cellSize() ? edge : Math.floor(edge / grid.cellSize()) * grid.cellSize();
    }

    void paint(Viewport viewport, TextPainter texts) {
        Box screen = shown(viewport);
        Vec origin = viewport.origin();
        Vec corner = screen.nearest(origin);
        double cellPx = grid.cellSize() * viewport.scale();
        double size = look.leastType();
        int columnStride = stride(widest(grid.columns()) + gap(), cellPx);
        for (int column = 0; column < grid.columns(); column += columnStride) {
            double middle = origin.x() + (column + 0.5) * cellPx;
            if (middle >= screen.x() && middle + widthOf(column) / 2 <= screen.right()) {
                write(texts, column, new Vec(middle - widthOf(column) / 2, corner.y() - gap() - size / 2));
            }
        }
        int rowStride = stride(1.15 * size, cellPx);
        for (int row = 0; row < grid.rows(); row += rowStride) {
            double middle = origin.y() + (row + 0.5) * cellPx;
            if (middle >= screen.y() && middle + size / 2 <= screen.bottom()) {
                write(texts, row, new Vec(corner.x() - gap() - widthOf(row), middle));
            }
        }
    }

    /** The least of 1, 2, 5, 10, 20 and so on cells that spans the room that a number needs. */
    private static int stride(double needed, double cellPx) {
        double cells = Numbers.clamp(needed / cellPx, 1, Grid.LONGEST_SIDE);
        int power = (int) Numbers.powerOfTenBelow(cells);
        return IntStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(stride -> stride >= cells)
                .findFirst()
                .orElse(10 * power);
    }

    private void write(TextPainter texts, int number, Vec start) {
        texts.write(Integer.toString(number), start, type(), Role.MUTED);
    }

    private double widest(int count) {
        return widthOf(count - 1);
    }

    private double widthOf(int number) {
        return surface.widthOf(Integer.toString(number), type());
    }

    private double gap() {
        return GAP_EM * look.em();
    }

    private Surface.Type type() {
        return new Surface.Type(look.leastType(), false);
    }
}

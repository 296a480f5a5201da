package glassroom.chapters.room.path.diagram;

import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.HeatMap;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Draws what each cell in view has room for: an outline if it is open, an arrow to its parent, and its scores. */
final class CellMarks {
    private static final double ARROWS_FROM_PX = 18;
    static final double SCORE_FROM_PX = 25;
    private static final double ALL_SCORES_FROM_PX = 40;
    private static final double THREE_DIGITS_FROM_PX = 48;

    private static final int MOST_CELLS = 12_000;
    private static final int MOST_MARKED = 300;

    private final Sketch sketch;
    private final SearchSnapshot snapshot;
    private final SearchHistory history;
    private final double size;
    private final double px;
    private final double progress;

    private CellMarks(Sketch sketch, SearchSnapshot snapshot, double scale, double progress) {
        this.sketch = sketch;
        this.snapshot = snapshot;
        this.progress = progress;
        history = snapshot.history();
        size = snapshot.cellSize();
        px = size * scale;
    }

    static void draw(Sketch sketch, SearchSnapshot snapshot, double progress) {
        sketch.detail((marks, sight) -> new CellMarks(marks, snapshot, sight.scale(), progress).draw(sight.visible()));
    }

    static boolean showsScores(SearchSnapshot snapshot, double cellPx) {
        return snapshot.view().numbers() && cellPx >= SCORE_FROM_PX;
    }

    private void draw(Box visible) {
        Grid grid = history.terrain.grid();
        Cell first = grid.nearest(Cell.at(visible.corner(), size));
        Cell last = grid.nearest(Cell.at(new Vec(visible.right(), visible.bottom()), size));
        if (px < CellShading.OUTLINED_FROM_PX || (last.x() - first.x()) * (last.y() - first.y()) > MOST_CELLS) {
            return;
        }
        List<Cell> reached = new ArrayList<>();
        for (int y = first.y(); y <= last.y(); y++) {
            for (int x = first.x(); x <= last.x(); x++) {
                Cell cell = new Cell(x, y);
                if (history.log.openedAt(history.terrain.number(cell)) <= snapshot.step()) {
                    reached.add(cell);
                } else if (px >= SCORE_FROM_PX) {
                    weight(cell, 0.5, 0.3);
                }
            }
        }
        boolean detailed = reached.size() <= MOST_MARKED;
        boolean numbers = detailed && showsScores(snapshot, px);
        // The end of a run is about its path, which small arrows would crowd.
        boolean arrows = detailed
                && snapshot.view().arrows()
                && px >= (snapshot.hasEnded() ? ALL_SCORES_FROM_PX : ARROWS_FROM_PX);
        for (Cell cell : reached) {
            int number = history.terrain.number(cell);
            outline(cell, number);
            if (arrows) {
                arrow(cell, number, numbers);
            }
            if (numbers) {
                scores(cell, number);
            } else if (px >= SCORE_FROM_PX && snapshot.hasEnded()) {
                weight(cell, 0.8, 0.25);
            }
        }
    }

    /** Four hairlines, which cost far less than a stroked path. */
    private void outline(Cell cell, int number) {
        if (!history.log.isOpen(number, snapshot.step())) {
            return;
        }
        Box box = cell.box(size).grown(-2 * size / px).moved(new Vec(-size / px, -size / px).times(0.75));
        if (snapshot.isFresh(number)) {
            sketch.rect(
                    box.grown((progress - 1) * 0.3 * size),
                    SearchColours.OPEN_EDGE.width(2.5).faded(progress));
            return;
        }
        Style edge = SearchColours.OPEN_EDGE.faded(snapshot.hasEnded() ? 0.5 : 1);
        Vec topRight = new Vec(box.right(), box.y());
        Vec bottomLeft = new Vec(box.x(), box.bottom());
        for (Vec corner : List.of(box.corner(), new Vec(box.right(), box.bottom()))) {
            sketch.line(corner, topRight, edge);
            sketch.line(corner, bottomLeft, edge);
        }
    }

    /** A head that points at the parent. It moves to the cell's edge when the numbers need the middle. */
    private void arrow(Cell cell, int number, boolean atEdge) {
        int parent = history.parent(number, snapshot.step());
        if (parent == Nodes.NONE) {
            return;
        }
        Vec way = history.terrain.cell(parent).corner(1).minus(cell.corner(1));
        Vec toEdge = way.times(0.5 * size / Math.max(Math.abs(way.x()), Math.abs(way.y())));
        double length = (atEdge ? 0.17 : 0.34) * size * (snapshot.isFresh(number) ? progress : 1);
        Vec along = way.normalized().times(length);
        Vec tip = cell.centre(size).plus(atEdge ? toEdge.plus(along.times(0.2)) : along.times(0.6));
        Vec wing = along.perpendicular().times(0.4);
        sketch.polygon(
                List.of(tip, tip.minus(along).plus(wing), tip.minus(along).minus(wing)), Style.tint(Role.INK, 0.6));
    }

    private void scores(Cell cell, int number) {
        SearchKind algorithm = history.algorithm();
        boolean all = px >= ALL_SCORES_FROM_PX;
        boolean isEnd = number == history.query.start() || number == history.query.goal();

        double g = history.g(number, snapshot.step());
        // Only a search that has lost its walls scores one.
        Role ink = history.terrain.isWall(number) ? Role.PAPER : Role.INK;
        if (all && algorithm.estimates()) {
            boolean plain = ink != Role.INK || snapshot.view().heat() != HeatMap.OFF;
            sketch.letters(part(cell, 0.28, 0.25, 0.38, 0.23), small(g), plain ? ink : SearchColours.G);
            sketch.letters(part(cell, 0.72, 0.25, 0.38, 0.23), small(history.h(number)), plain ? ink : SearchColours.H);
        }
        if (!isEnd) {
            double middle = all && algorithm.estimates() ? 0.6 : 0.5;
            Text score =
                    algorithm == SearchKind.BFS ? Text.plain((int) g) : number(history.score(number, snapshot.step()));
            sketch.boldLetters(part(cell, 0.5, middle, 0.86, all ? 0.28 : 0.36), score, ink);
        }
        if (all) {
            weight(cell, 0.86, 0.2);
        }
    }

    private void weight(Cell cell, double middle, double height) {
        int weight = history.terrain.grid().weight(cell);
        if (weight > Grid.FLOOR) {
            sketch.letters(part(cell, 0.5, middle, 0.8, height), Text.formula("×{0}", weight), Role.INK);
        }
    }

    /** A box for letters, by shares of the cell. Type stops growing once it is large. */
    private Box part(Cell cell, double x, double y, double width, double height) {
        return Box.around(
                cell.corner(size).plus(x * size, y * size), width * size, height * size * Math.min(1, 72 / px));
    }

    /** Half of a small cell has no room for a third digit. */
    private Text small(double value) {
        return px < THREE_DIGITS_FROM_PX && value >= 9.95 ? Text.formula("{0:0}", value) : number(value);
    }

    private static Text number(double value) {
        return Text.formula(value < 100 ? "{0:1}" : "{0:0}", value);
    }
}

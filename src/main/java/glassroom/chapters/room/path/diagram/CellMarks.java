package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.history.SearchHistory;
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
    private static final int MOST_MARKED = 300;

    private final Sketch sketch;
    private final SearchSnapshot snapshot;
    private final SearchHistory history;
    private final CellScores scores;
    private final CellText pen;
    private final double size;
    private final double px;
    private final double progress;

    CellMarks(CellText pen, SearchSnapshot snapshot, CellScores scores, double progress) {
        this.pen = pen;
        this.snapshot = snapshot;
        this.scores = scores;
        this.progress = progress;
        history = snapshot.history();
        size = snapshot.cellSize();
        px = size * pen.sight().scale();
        sketch = pen.sketch();
    }

    void draw() {
        List<Cell> reached = outlineAndWeigh();
        boolean numbers = scores.showsScore(pen.sight());
        boolean arrows = reached.size() <= MOST_MARKED && snapshot.view().arrows() && px >= ARROWS_FROM_PX;
        for (Cell cell : reached) {
            int number = history.terrain.number(cell);
            // The end of a run is about its path, so the other cells step back.
            boolean prominent = !snapshot.hasEnded()
                    || history.isEnd(number)
                    || snapshot.path().contains(cell);
            if (arrows && prominent && (!snapshot.hasEnded() || CellText.fitsThreeLines(size, pen.sight()))) {
                arrow(cell, number, numbers);
            }
            boolean wanted = reached.size() <= MOST_MARKED
                    || history.isEnd(number)
                    || snapshot.path().contains(cell);
            if (numbers && wanted) {
                scores.write(pen, number, snapshot.step(), prominent);
                formerScore(cell, number);
            }
        }
    }

    /** Outlines the open cells in view and writes the weights. It returns the cells in view that have been reached. */
    List<Cell> outlineAndWeigh() {
        Grid grid = history.terrain.grid();
        List<Cell> reached = new ArrayList<>();
        for (Cell cell : pen.cellsInView(grid)) {
            int number = history.terrain.number(cell);
            boolean isReached = history.log.openedAt(number) <= snapshot.step();
            if (isReached) {
                reached.add(cell);
                outline(cell, number);
            }
            if (grid.weight(cell) > Grid.FLOOR && !history.isEnd(number)) {
                pen.weight(cell, grid.weight(cell), !isReached);
            }
        }
        return reached;
    }

    private void outline(Cell cell, int number) {
        if (!history.log.isOpen(number, snapshot.step())) {
            return;
        }
        if (snapshot.isFresh(number)) {
            sketch.rect(
                    pen.inset(cell).grown((progress - 1) * 0.3 * size),
                    (snapshot.hasNewParent(number) ? SearchColours.NEW_PARENT : SearchColours.OPEN_EDGE.width(2.5))
                            .faded(progress));
            return;
        }
        pen.outline(cell, SearchColours.OPEN_EDGE.faded(snapshot.hasEnded() ? 0.5 : 1));
    }

    /** A cell that has just changed its parent keeps a hollow head that points at the old one. */
    void arrow(Cell cell, int number, boolean atEdge) {
        int parent = history.parent(number, snapshot.step());
        double length = (atEdge ? 0.15 : 0.34) * size;
        double grown = snapshot.isFresh(number) ? progress * length : length;
        if (snapshot.hasNewParent(number)) {
            head(cell, history.parent(number, snapshot.stepBefore()), atEdge, 1.5 * length, SearchColours.OLD_PARENT);
            head(cell, parent, atEdge, 1.5 * grown, Style.solid(SearchColours.CHANGE));
        } else if (parent != Nodes.NONE) {
            head(cell, parent, atEdge, grown, Style.tint(Role.INK, 0.6));
        }
    }

    /** It moves to the cell's edge when the numbers need the middle. */
    private void head(Cell cell, int target, boolean atEdge, double length, Style style) {
        Vec way = history.terrain.cell(target).corner(1).minus(cell.corner(1));
        Vec toEdge = way.times(0.5 * size / Math.max(Math.abs(way.x()), Math.abs(way.y())));
        Vec along = way.normalized().times(length);
        // A cell's foot may hold words, so a head that points down stands farther out.
        double beyondEdge = way.y() > 0 ? 0.8 : 0.4;
        Vec tip = cell.centre(size).plus(atEdge ? toEdge.plus(along.times(beyondEdge)) : along.times(0.6));
        Vec wing = along.perpendicular().times(0.4);
        sketch.polygon(
                List.of(tip, tip.minus(along).plus(wing), tip.minus(along).minus(wing)), style);
    }

    private void formerScore(Cell cell, int number) {
        boolean footIsFree = !history.isEnd(number) && history.terrain.grid().weight(cell) <= Grid.FLOOR;
        if (snapshot.hasNewParent(number)
                && footIsFree
                && history.algorithm() != SearchKind.GREEDY
                && CellText.fitsThreeLines(size, pen.sight())) {
            Text was = text("cell.was", scores.score(number, snapshot.stepBefore()));
            if (pen.fits(was)) {
                pen.foot(cell, was, SearchColours.CHANGE, false);
            }
        }
    }
}

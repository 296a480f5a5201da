package glassroom.chapters.room.path.diagram;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchOutcome;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Draws one search on its map.
 *
 * @param concluded whether the whole run is over, so that a path may be judged
 */
record SearchPanel(SearchSnapshot snapshot, CellShading shading, CellScores scores, boolean concluded) {
    private static final int MOST_JUMP_LINES = 60;
    private static final int MOST_RINGS = 200;

    /** The tag tells the handles of two panels apart. */
    Sketch sketch(double progress, String tag) {
        Sketch sketch = new Sketch();
        double size = snapshot.cellSize();
        shading.draw(sketch, snapshot.step(), size);

        snapshot.current().ifPresent(cell -> focus(sketch, cell, progress));
        if (snapshot.hasEnded()) {
            path(sketch, progress);
        } else {
            trail(sketch);
        }
        Plates plates = plates();
        sketch.detail((marks, sight) ->
                new CellMarks(new CellText(marks, size, sight, plates), snapshot, scores, progress).draw());
        snapshot.examined()
                .ifPresent(cell -> sketch.rect(
                        cell.box(size), Style.line(Role.INK).dashed().faded(progress)));

        new EndMarks(snapshot.input(), plates, (cell, sight) -> snapshot.hasReached(cell) && scores.showsScore(sight))
                .draw(sketch, tag);
        if (snapshot.hasEnded()) {
            ringWaypointsOnWalls(sketch, progress);
        }
        CellTooltip.draw(sketch, snapshot);
        return sketch;
    }

    private Plates plates() {
        if (!snapshot.hasEnded()) {
            boolean jumps = snapshot.history().algorithm() == SearchKind.JPS;
            List<Integer> jumpEnds = jumps ? snapshot.ranked() : List.of();
            return Plates.of(
                    snapshot,
                    snapshot.trail(),
                    jumpEnds.stream().map(snapshot.history().terrain::cell).toList());
        }
        Anchor anchor = snapshot.input().anchor();
        List<Cell> path = List.copyOf(snapshot.path());
        List<Cell> crossed = new ArrayList<>(anchor == Anchor.CORNER ? Plates.crossedBy(path, anchor) : List.of());
        ghost().ifPresent(better -> crossed.addAll(Plates.crossedBy(better, anchor)));
        return Plates.of(snapshot, path, crossed);
    }

    /** The path that this search has lost, once that may be told. */
    private Optional<List<Cell>> ghost() {
        return snapshot.history().outcome.better().filter(any -> concluded).map(SearchResult::cells);
    }

    private void ringWaypointsOnWalls(Sketch sketch, double progress) {
        snapshot.history()
                .outcome
                .waypointsOnWalls()
                .limit(MOST_RINGS)
                .forEach(point -> sketch.dot(point, 7, SearchColours.TOUCHING.faded(progress)));
    }

    private void focus(Sketch sketch, Cell cell, double progress) {
        double size = snapshot.cellSize();
        boolean arrives = snapshot.step() == snapshot.history().strides.first(snapshot.stride())
                || snapshot.step() == snapshot.history().strides.last(snapshot.stride());
        EndMarks.outlineUnit(sketch, snapshot.input(), cell, Role.INK);
        Style style = SearchColours.CURRENT.faded(arrives ? Numbers.lerp(0.3, 1, progress) : 1);
        sketch.detail((mark, sight) -> {
            double side = Math.max(size, 9 / sight.scale());
            mark.rect(Box.around(cell.centre(size), side, side), style);
        });
    }

    /** The way back to the start, under the numbers, and the jumps that lead on from the current cell. */
    private void trail(Sketch sketch) {
        double size = snapshot.cellSize();
        sketch.detail((line, sight) -> {
            boolean wide = size * sight.scale() >= CellShading.OUTLINED_FROM_PX;
            Style style = wide ? underScores() : Style.line(SearchColours.PATH);
            PathLine.draw(line, snapshot.trail(), Anchor.CENTRE, size, style);
        });
        SearchHistory history = snapshot.history();
        if (history.algorithm() == SearchKind.JPS) {
            for (int cell :
                    snapshot.ranked().subList(0, Math.min(snapshot.ranked().size(), MOST_JUMP_LINES))) {
                int parent = history.parent(cell, snapshot.step());
                if (parent != Nodes.NONE) {
                    sketch.line(
                            history.terrain.cell(parent).centre(size),
                            history.terrain.cell(cell).centre(size),
                            Style.line(SearchColours.OPEN).width(1).dashed());
                }
            }
        }
    }

    private void path(Sketch sketch, double progress) {
        double size = snapshot.cellSize();
        Anchor anchor = snapshot.input().anchor();
        SearchOutcome outcome = snapshot.history().outcome;
        ghost().ifPresent(better -> PathLine.draw(sketch, better, anchor, size, Style.GHOST));
        // It grows from the goal, as the parents are followed back.
        List<Cell> cells = outcome.result().cells();
        List<Cell> shown =
                PathLine.suits(cells) ? cells.subList((int) ((1 - progress) * cells.size()), cells.size()) : cells;
        sketch.detail((line, sight) -> {
            if (anchor == Anchor.CENTRE && scores.showsScore(sight)) {
                PathLine.draw(line, shown, anchor, size, underScores());
            } else {
                PathLine.draw(line, shown, anchor, size, SearchColours.PATH_LINE);
                PathLine.waypoints(line, shown, anchor, size);
            }
        });
    }

    /** A band that numbers can be read through. */
    private Style underScores() {
        return Style.band(SearchColours.PATH, 0.2 * snapshot.cellSize()).faded(snapshot.hasEnded() ? 0.48 : 0.4);
    }
}

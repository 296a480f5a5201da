package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.HeatMap;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.Verdict;
import glassroom.lesson.code.Touched;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What other code than ours does on a map: the cells that it touches, and then its path, which may be wrong in any way. */
public final class ResultDiagram {
    private static final Style BARRED = Style.line(Role.BAD).width(4);
    private static final int MOST_BARRED = 200;

    private final PathInput input;
    private final PathView view;
    private final TouchedCells cells;
    private final Sketch sketch = new Sketch();
    private final List<Row> figures = new ArrayList<>();
    private final List<Row> notes = new ArrayList<>();
    private Box reach;

    private ResultDiagram(Touched touched, PathInput input, PathView view) {
        this.input = input;
        this.view = view;
        cells = new TouchedCells(touched, input);
        reach = cells.reach();
        cells.shade(sketch);
        Verdict.unheeded(input, view.comparison() != Comparison.OFF || view.heat() != HeatMap.OFF)
                .ifPresent(note -> notes.add(Row.of(Role.SECONDARY, note)));
    }

    /** The path alone. */
    public static Picture of(Verdict verdict, PathView view) {
        ResultDiagram diagram =
                new ResultDiagram(new Touched(List.of(), List.of(), List.of(), true), verdict.input(), view);
        diagram.conclude(verdict, verdict.answer().expanded());
        return keyed(diagram.picture(verdict.input().to()), verdict);
    }

    /** A step before the last. */
    public static Picture during(Touched touched, PathInput input, PathView view) {
        ResultDiagram diagram = new ResultDiagram(touched, input, view);
        TouchedCells cells = diagram.cells;
        cells.markThisStep(diagram.sketch);
        diagram.figures.add(Row.heading(text("card.searching")));
        diagram.figures.add(Row.of(Role.MUTED, text("card.expandedCount", cells.expandedCount())));
        diagram.figures.add(Row.of(Role.MUTED, text("card.touchedCount", cells.touchedCount())));
        diagram.notes.add(Row.of(Role.MUTED, text("note.expanded")));
        Cell focus = cells.latest().or(() -> touched.now().stream().findFirst()).orElse(input.from());
        return cells.key(diagram.picture(focus));
    }

    /** The last step. */
    public static Picture after(Touched touched, Verdict verdict, PathView view) {
        ResultDiagram diagram = new ResultDiagram(touched, verdict.input(), view);
        diagram.conclude(verdict, diagram.cells.expandedCount());
        return keyed(diagram.cells.key(diagram.picture(verdict.input().to())), verdict);
    }

    private void conclude(Verdict verdict, int expanded) {
        path(verdict);
        SearchResult answer = verdict.answer();
        boolean walkable = verdict.barredSteps().findAny().isEmpty();
        figures.add(Row.heading(
                !answer.found()
                        ? text("card.noPath")
                        : walkable ? text("card.path", answer.cost()) : text("card.barred")));
        figures.add(Row.of(Role.MUTED, text("card.expandedCount", expanded)));
        if (verdict.cheapest().found()) {
            figures.add(
                    Row.of(Role.MUTED, text("card.ourCount", verdict.cheapest().expanded())));
        }
        if (answer.found()) {
            figures.addAll(SearchCards.waypoints(input, answer));
        }
        notes.add(Row.of(verdict.flaw().isPresent() ? Role.BAD : Role.MUTED, verdict.summary()));
    }

    private void path(Verdict verdict) {
        double size = input.cellSize();
        Anchor anchor = input.anchor();
        List<Cell> path = verdict.answer().cells().stream().map(input::inSight).toList();
        List<Cell> ghost = verdict.ghost();
        reach = Stream.concat(path.stream(), ghost.stream())
                .map(cell -> cell.box(1))
                .reduce(reach, Box::union);
        PathLine.draw(sketch, ghost, anchor, size, Style.GHOST);
        PathLine.draw(sketch, path, anchor, size, SearchColours.PATH_LINE);
        PathLine.waypoints(sketch, path, anchor, size);
        verdict.barredSteps().limit(MOST_BARRED).forEach(index -> {
            Vec at = anchor.of(path.get(index), size);
            sketch.line(anchor.of(path.get(Math.max(0, index - 1)), size), at, BARRED);
            sketch.dot(at, 7, SearchColours.TOUCHING);
        });
    }

    private Picture picture(Cell focus) {
        cells.outlineAndWeigh(sketch);
        new EndMarks(input, Plates.ALWAYS, (cell, sight) -> CellText.fitsOneFigure(input.cellSize(), sight))
                .draw(sketch, "");
        Box map = input.grid().bounds(1);
        // A path that leaves the map is seen to do so.
        Box shown = SearchViewport.of(view.zoom(), reach, input.grid().nearest(focus), map.union(reach));
        Picture picture = Picture.of(MapPanel.of(sketch, input, SearchViewport.inWorld(shown, input.cellSize())))
                .with(Card.below(notes.size(), notes));
        picture = EndMarks.keyOfUnit(picture, input);
        return view.openList()
                ? picture.with(Card.right(SearchCards.WIDTH_EMS, figures).abridged())
                : picture;
    }

    private static Picture keyed(Picture picture, Verdict verdict) {
        Picture keyed = verdict.answer().found() ? picture.key(SearchColours.PATH_LINE, text("key.path")) : picture;
        keyed = verdict.barredSteps().findAny().isPresent() ? keyed.key(BARRED, text("key.barred")) : keyed;
        return verdict.ghost().isEmpty() ? keyed : keyed.key(Style.GHOST, text("key.cheapest"));
    }
}

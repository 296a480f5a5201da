package glassroom.chapters.room.path.diagram;

import glassroom.chapters.room.path.HeatMap;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The picture for a question: the search as it stands, with figures only in the cells that it is about. */
public final class QuestionDiagram {
    /** Cells stay large enough for their figures in a view of this many. */
    private static final Box READABLE = new Box(0, 0, 12, 7);

    /** A map up to this size is shown whole. */
    private static final Box SMALL_MAP = new Box(0, 0, 8, 5);

    /** Room for the letters and ticks on cells at the edge. */
    private static final double MARGIN = 0.15;

    private static final PathView PLAIN = PathView.of(Setup.DEFAULTS);

    private final SearchHistory history;
    private final CellShading shading;
    private final CellScores scores;
    private final double size;

    /** A figure in a cell, under the name of its score. */
    public record Note(int cell, Text name, Text figure) {}

    public QuestionDiagram(SearchHistory history) {
        this.history = history;
        shading = new CellShading(history, HeatMap.OFF);
        scores = new CellScores(history, PLAIN);
        size = history.outcome.input().cellSize();
    }

    /** Whether these cells can be read in one picture. */
    public boolean fits(List<Integer> cells) {
        Box box = bounds(cells);
        return box.width() <= READABLE.width() && box.height() <= READABLE.height();
    }

    /** With the scores of some open cells and of the ends, and without the open list, which is sorted. */
    public Picture candidates(int step, List<Integer> open) {
        List<Integer> cells = withEnds(open).stream()
                .filter(cell -> history.log.openedAt(cell) <= step)
                .toList();
        return scores.key(picture(step, view(open), cells, (marks, pen) -> {
            if (scores.showsScore(pen.sight())) {
                cells.forEach(cell -> scores.write(pen, cell, step, true));
            }
        }));
    }

    /** A move from one cell to another. A dashed frame marks the second, whose arrowhead shows its parent now. */
    public Picture move(int step, Note from, Note to) {
        List<Integer> cells = List.of(from.cell(), to.cell());
        return picture(step, view(cells), cells, (marks, pen) -> {
            Cell target = history.terrain.cell(to.cell());
            pen.sketch().rect(target.box(size), Style.line(Role.INK).dashed());
            marks.arrow(target, to.cell(), true);
            for (Note note : List.of(from, to)) {
                Cell cell = history.terrain.cell(note.cell());
                if (CellText.fitsThreeLines(size, pen.sight())) {
                    pen.top(cell, 0.5, 0.96, note.name(), Role.INK);
                }
                if (CellText.fitsOneFigure(size, pen.sight()) && pen.fits(note.figure())) {
                    pen.middle(cell, note.figure(), Role.INK, true, history.isEnd(note.cell()));
                }
            }
        });
    }

    private Picture picture(int step, Box view, List<Integer> cells, BiConsumer<CellMarks, CellText> figures) {
        SearchSnapshot snapshot = SearchSnapshot.of(history, PLAIN, step, Optional.empty());
        Sketch sketch = new Sketch();
        Plates plates = Plates.of(snapshot, List.of(), List.of());
        shading.draw(sketch, step, size);
        snapshot.current().ifPresent(cell -> sketch.rect(cell.box(size), SearchColours.CURRENT));
        sketch.detail((near, sight) -> {
            CellMarks marks = new CellMarks(new CellText(near, size, sight, plates), snapshot, scores, 1);
            marks.outlineAndWeigh();
            figures.accept(marks, new CellText(near, size, sight, plates));
        });
        new EndMarks(
                        snapshot.input(),
                        plates,
                        (cell, sight) -> cells.contains(history.terrain.number(cell)) && scores.showsScore(sight))
                .draw(sketch, "");
        return shading.key(Picture.of(MapPanel.ofWholeCells(sketch, snapshot.input(), view)));
    }

    /** Both ends are in view too, unless the cells would then be too small. */
    private Box view(List<Integer> cells) {
        Box map = history.terrain.grid().bounds(1);
        Box shown = SMALL_MAP.holds(map) ? map : bounds(fits(withEnds(cells)) ? withEnds(cells) : cells);
        return SearchViewport.inWorld(SearchViewport.around(shown, map).grown(MARGIN), size);
    }

    private List<Integer> withEnds(List<Integer> cells) {
        return Stream.concat(cells.stream(), Stream.of(history.query.start(), history.query.goal()))
                .toList();
    }

    private Box bounds(List<Integer> cells) {
        return cells.stream()
                .map(cell -> history.terrain.cell(cell).box(1))
                .reduce(Box::union)
                .orElseThrow();
    }
}

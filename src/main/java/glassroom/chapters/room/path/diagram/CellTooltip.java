package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** Tells about the cell under the pointer: its scores and parent now, and when its turn comes. */
final class CellTooltip {
    private static final double WIDTH_EM = 17.5;
    private static final double CLEARANCE_EM = 8;
    private static final double LINE_EM = 1.4;
    private static final double TYPE_EM = 1.05;
    private static final double PADDING_EM = 0.4;

    private CellTooltip() {}

    static void draw(Sketch sketch, SearchSnapshot snapshot) {
        sketch.detail((notes, sight) -> {
            Vec pointer = sight.pointer();
            double size = snapshot.cellSize();
            if (pointer != null && snapshot.input().grid().contains(Cell.at(pointer, size))) {
                Cell cell = Cell.at(pointer, size);
                notes.rect(cell.box(size), Style.line(Role.INK).width(1.5));
                plate(notes, sight, cell.box(size), lines(snapshot, cell));
            }
        });
    }

    /** One plate in a corner, where it hides none of the cell's neighbours. */
    private static void plate(Sketch sketch, Shape.Sight sight, Box cell, List<Text> lines) {
        double em = sight.em();
        double height = (lines.size() * LINE_EM + 2 * PADDING_EM) * em;
        double gap = 2 * PADDING_EM * em;
        Box visible = sight.visible();
        boolean atTop = cell.bottom() > visible.bottom() - CLEARANCE_EM * em;
        double top = atTop ? visible.y() : visible.bottom() - height;
        Box plate = new Box(visible.right(), top, WIDTH_EM * em, height).keptIn(visible.grown(-0.2 * em));
        sketch.rect(
                plate,
                PADDING_EM * em,
                Style.solid(Role.PAPER).outlined(Role.MUTED).width(1));
        for (int i = 0; i < lines.size(); i++) {
            Vec middle = new Vec(plate.centre().x(), plate.y() + (PADDING_EM + (i + 0.5) * LINE_EM) * em);
            Box line = Box.around(middle, plate.width() - gap, TYPE_EM * em);
            sketch.add(new Shape.Lettering(line, lines.get(i), Role.INK, i == 0));
        }
    }

    private static List<Text> lines(SearchSnapshot snapshot, Cell at) {
        SearchHistory history = snapshot.history();
        int cell = history.terrain.number(at);
        int weight = history.terrain.grid().weight(at);
        Text name = text("hover.cell", at, weight > Grid.FLOOR, weight);
        int opened = history.log.openedAt(cell);
        if (opened == CellLog.NEVER) {
            Text never = text(
                    snapshot.input().isTight(at.x(), at.y())
                            ? "hover.tight"
                            : weight == Grid.WALL ? "hover.wall" : "hover.never",
                    name);
            return weight != Grid.WALL && history.algorithm().estimates()
                    ? List.of(never, Text.formula("h {0}", history.h(cell)))
                    : List.of(never);
        }
        int taken = history.log.takenAt(cell);
        Text times = taken == CellLog.NEVER ? text("hover.left") : text("hover.taken", history.strides.of(taken));
        if (opened > snapshot.step()) {
            return List.of(text("hover.later", name), times);
        }
        double g = history.g(cell, snapshot.step());
        Text scores = history.algorithm() == SearchKind.GREEDY
                ? Text.formula("g = {0}, h = {1}", g, history.h(cell))
                : ScoreText.sum(history, cell, snapshot.step());
        int parent = history.parent(cell, snapshot.step());
        return List.of(
                parent == Nodes.NONE ? name : text("hover.parent", name, history.terrain.cell(parent)), scores, times);
    }
}

package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.ANCHOR;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.Nodes;
import glassroom.algo.search.SearchKind;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.history.History;
import glassroom.chapters.room.path.history.Outcome;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;

/** Draws one search on its map. */
record SearchPanel(Scene scene, Ground ground) {
    private static final double NAMED_INSIDE_FROM_PX = 42;
    private static final int MOST_JUMP_LINES = 60;

    /** The tag tells the handles of two panels apart. */
    Sketch sketch(double progress, String tag) {
        Sketch sketch = new Sketch();
        double size = scene.cellSize();
        ground.draw(sketch, scene.step(), size);

        scene.current().ifPresent(cell -> focus(sketch, cell, progress));
        if (scene.hasEnded()) {
            path(sketch, progress);
        } else {
            trail(sketch);
        }
        CellMarks.draw(sketch, scene, progress);
        scene.examined()
                .ifPresent(cell -> sketch.rect(
                        cell.box(size), Style.line(Role.INK).dashed().faded(progress)));

        end(sketch, FROM, Ink.G, tag);
        end(sketch, TO, Ink.H, tag);
        Hover.draw(sketch, scene);
        return sketch;
    }

    private void focus(Sketch sketch, Cell cell, double progress) {
        double size = scene.cellSize();
        boolean arrives = scene.step() == scene.history().strides.first(scene.stride())
                || scene.step() == scene.history().strides.last(scene.stride());
        Style style = Ink.CURRENT.faded(arrives ? Numbers.lerp(0.3, 1, progress) : 1);
        sketch.detail((mark, sight) -> {
            double side = Math.max(size, 9 / sight.scale());
            mark.rect(Box.around(cell.centre(size), side, side), style);
        });
    }

    /** The way back to the start, under the numbers, and the jumps that lead on from the current cell. */
    private void trail(Sketch sketch) {
        double size = scene.cellSize();
        sketch.detail((line, sight) -> {
            boolean wide = size * sight.scale() >= Ground.OUTLINED_FROM_PX;
            Style style = wide ? underScores() : Style.line(Ink.PATH);
            PathLine.draw(line, scene.trail(), Anchor.CENTRE, size, style);
        });
        History history = scene.history();
        if (history.algorithm() == SearchKind.JPS) {
            for (int cell : scene.ranked().subList(0, Math.min(scene.ranked().size(), MOST_JUMP_LINES))) {
                int parent = history.parent(cell, scene.step());
                if (parent != Nodes.NONE) {
                    sketch.line(
                            history.terrain.cell(parent).centre(size),
                            history.terrain.cell(cell).centre(size),
                            Style.line(Ink.OPEN).width(1).dashed());
                }
            }
        }
    }

    private void path(Sketch sketch, double progress) {
        double size = scene.cellSize();
        Anchor anchor = scene.setup().get(ANCHOR);
        Outcome outcome = scene.history().outcome;
        outcome.better().ifPresent(better -> PathLine.draw(sketch, better.cells(), anchor, size, Style.GHOST));
        // It grows from the goal, as the parents are followed back.
        List<Cell> cells = outcome.trail().cells();
        List<Cell> shown =
                PathLine.suits(cells) ? cells.subList((int) ((1 - progress) * cells.size()), cells.size()) : cells;
        sketch.detail((line, sight) -> {
            if (anchor == Anchor.CENTRE && CellMarks.showsScores(scene, size * sight.scale())) {
                PathLine.draw(line, shown, anchor, size, underScores());
            } else {
                PathLine.draw(line, shown, anchor, size, Ink.PATH_LINE);
                PathLine.waypoints(line, shown, anchor, size);
            }
        });
    }

    /** A band that numbers can be read through. */
    private Style underScores() {
        return Style.band(Ink.PATH, 0.2 * scene.cellSize()).faded(scene.hasEnded() ? 0.6 : 0.4);
    }

    private void end(Sketch sketch, Setting<Cell> end, Role role, String tag) {
        double size = scene.cellSize();
        Cell cell = scene.setup().get(end);
        Vec at = cell.centre(size);
        // The dot shows while a question takes the handles away.
        sketch.dot(at, 5, Style.solid(role));
        sketch.add(Handle.knob(end.name() + tag, end.title(), at, role, size));
        sketch.detail((name, sight) -> {
            double px = size * sight.scale();
            Grid grid = scene.setup().get(GRID);
            if (px >= NAMED_INSIDE_FROM_PX && grid.weight(cell) == Grid.FLOOR) {
                double height = Math.min(0.24 * size, 1.15 * sight.em());
                name.boldLetters(Box.around(at.plus(0, 0.34 * size), 0.9 * size, height), end.title(), role);
            } else if (CellMarks.showsScores(scene, px)) {
                // A label would hide a neighbour's scores.
                double side = Math.min(0.32 * size, 1.15 * sight.em());
                name.boldLetters(
                        Box.around(at.plus(-0.32 * size, 0.3 * size), side, side), text("letter." + end.name()), role);
            } else {
                Vec away =
                        at.minus(scene.setup().get(end.equals(FROM) ? TO : FROM).centre(size));
                Vec side = (away.isZero() ? new Vec(0, -1) : away.normalized()).times(0.3 * size);
                name.label(at, side, end.title(), role);
            }
        });
    }
}

package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.PathInput;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;

/**
 * Draws the start and the goal, each with its name and a handle to drag.
 *
 * @param amongScores whether the cells show their scores once they are large enough
 */
record EndMarks(PathInput input, boolean amongScores) {
    private static final double NAMED_INSIDE_FROM_PX = 42;

    /** The tag tells the handles of two panels apart. */
    void draw(Sketch sketch, String tag) {
        end(sketch, FROM, input.from(), input.to(), SearchColours.G, tag);
        end(sketch, TO, input.to(), input.from(), SearchColours.H, tag);
    }

    private void end(Sketch sketch, Setting<Cell> end, Cell cell, Cell other, Role role, String tag) {
        double size = input.cellSize();
        Vec at = cell.centre(size);
        // The dot shows while a question takes the handles away.
        sketch.dot(at, 5, Style.solid(role));
        sketch.add(Handle.knob(end.name() + tag, end.title(), at, role, size));
        sketch.detail((name, sight) -> {
            double px = size * sight.scale();
            Grid grid = input.grid();
            if (px >= NAMED_INSIDE_FROM_PX && grid.weight(cell) == Grid.FLOOR) {
                double height = Math.min(0.24 * size, 1.15 * sight.em());
                name.boldLetters(Box.around(at.plus(0, 0.34 * size), 0.9 * size, height), end.title(), role);
            } else if (amongScores && px >= CellMarks.SCORE_FROM_PX) {
                // A label would hide a neighbour's scores.
                double side = Math.min(0.32 * size, 1.15 * sight.em());
                name.boldLetters(
                        Box.around(at.plus(-0.32 * size, 0.3 * size), side, side), text("letter." + end.name()), role);
            } else {
                Vec away = at.minus(other.centre(size));
                Vec side = (away.isZero() ? new Vec(0, -1) : away.normalized()).times(0.3 * size);
                name.label(at, side, end.title(), role);
            }
        });
    }
}

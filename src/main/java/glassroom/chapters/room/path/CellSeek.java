package glassroom.chapters.room.path;

import glassroom.chapters.room.path.editing.PathEditing;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.lesson.input.Gesture;
import glassroom.math.Cell;
import glassroom.text.BadInput;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds the step that a press on a cell asks for.
 *
 * @param opened the step that opens the cell, or {@link CellLog#NEVER}
 * @param closed the step that closes it, likewise
 */
record CellSeek(Cell cell, boolean isWall, int opened, int closed) {
    /** The cell of the map that is pressed with a tool that goes to a step. */
    static Optional<Cell> pressed(Gesture.Press press, PathInput input) {
        return Optional.of(Cell.at(press.at(), input.cellSize()))
                .filter(cell -> PathEditing.SEEKING_TOOLS.contains(press.tool())
                        && input.grid().contains(cell));
    }

    OptionalInt step(Gesture.Press press, int from, int steps) {
        if (opened == CellLog.NEVER) {
            throw new BadInput(isWall ? "path.seek.wall" : "path.seek.neverOpened", cell);
        } else if (press.tool().equals(PathEditing.GO_TO)) {
            return OptionalInt.of(press.secondary() || closed == CellLog.NEVER ? opened : closed);
        }
        boolean opening = press.tool().equals(PathEditing.UNTIL_OPENED);
        int step = opening ? opened : closed;
        if (step == CellLog.NEVER) {
            throw new BadInput("path.seek.neverClosed", cell);
        }
        boolean onTheWay = press.secondary() ? step <= from : step >= from || from == steps - 1;
        if (!onTheWay) {
            throw new BadInput(press.secondary() ? "path.seek.later" : "path.seek.earlier", cell, opening);
        }
        return OptionalInt.of(step);
    }
}

package glassroom.lesson.input;

import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.function.Predicate;

/** Painting on a grid, the same in every lesson. */
public final class Brush {
    private Brush() {}

    /**
     * A press paints its cell with the weight. It erases to floor with the secondary button, or if the cell had that
     * weight already. A stroke carries on with whichever the press did. Other gestures change nothing.
     *
     * @param spared cells that must stay as they are
     */
    public static Grid paint(Grid grid, double cellSize, Gesture gesture, int weight, Predicate<Cell> spared) {
        if (gesture instanceof Gesture.Press press) {
            Cell cell = Cell.at(press.at(), cellSize);
            boolean erases = press.secondary() || grid.weight(cell) == weight;
            return spared.test(cell) ? grid : grid.with(cell, erases ? Grid.FLOOR : weight);
        }
        Grid painted = grid;
        if (gesture instanceof Gesture.Stroke stroke) {
            Cell origin = Cell.at(stroke.press().at(), cellSize);
            boolean paints = grid.weight(origin) == weight || spared.test(origin) || !grid.contains(origin);
            int laid = paints && !stroke.press().secondary() ? weight : Grid.FLOOR;
            for (Cell cell : Cell.at(stroke.from(), cellSize).lineTo(Cell.at(stroke.to(), cellSize))) {
                painted = spared.test(cell) ? painted : painted.with(cell, laid);
            }
        }
        return painted;
    }
}

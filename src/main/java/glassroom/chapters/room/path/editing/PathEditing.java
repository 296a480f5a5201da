package glassroom.chapters.room.path.editing;

import static glassroom.chapters.room.path.PathSettings.ALGORITHM;
import static glassroom.chapters.room.path.PathSettings.CELL_SIZE;
import static glassroom.chapters.room.path.PathSettings.COMPARE;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GENERATE;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.OTHER_GRID;
import static glassroom.chapters.room.path.PathSettings.SEED;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.WEIGHT;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.Comparison;
import glassroom.lesson.input.Brush;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;
import java.util.function.Predicate;

/** The tools and actions of the path topic, and what those that edit do to a setup. {@code SearchRun} has the rest. */
public final class PathEditing {
    public static final String GO_TO = "go-to";
    public static final String UNTIL_OPENED = "until-opened";
    static final String UNTIL_CLOSED = "until-closed";
    public static final String FIRST_DIFFERENCE = "first-difference";

    public static final List<String> SEEKING_TOOLS = List.of(GO_TO, UNTIL_OPENED, UNTIL_CLOSED);
    public static final List<String> TOOLS = List.of("wall", "weight", "erase", GO_TO, UNTIL_OPENED, UNTIL_CLOSED);
    public static final List<String> ACTIONS = List.of("maze", "rooms", "scatter", "empty", "swap", FIRST_DIFFERENCE);

    private PathEditing() {}

    public static Setup apply(Setup setup, Gesture gesture) {
        if (gesture instanceof Gesture.Drag drag) {
            return dragged(setup, drag);
        } else if (gesture instanceof Gesture.Action action) {
            return acted(setup, action.id());
        }
        Gesture.Press press = gesture instanceof Gesture.Stroke stroke ? stroke.press() : (Gesture.Press) gesture;
        return switch (press.tool()) {
            case "wall" -> painted(setup, gesture, Grid.WALL);
            case "weight" -> painted(setup, gesture, setup.get(WEIGHT));
            case "erase" -> painted(setup, gesture, Grid.FLOOR);
            default -> setup;
        };
    }

    /** An end stays where it is while the pointer is over a wall, but the start may go between land and water. */
    private static Setup dragged(Setup setup, Gesture.Drag drag) {
        Grid grid = setup.get(GRID);
        Cell cell = grid.nearest(Cell.at(drag.to(), setup.get(CELL_SIZE)));
        boolean start = drag.handle().startsWith(FROM.name());
        if (start && PathCompletion.isOnOtherGrid(setup, cell)) {
            return PathCompletion.of(setup.with(FROM, cell));
        }
        return grid.isWall(cell) ? setup : setup.with(start ? FROM : TO, cell);
    }

    private static Setup painted(Setup setup, Gesture gesture, int weight) {
        Predicate<Cell> spared = cell -> weight == Grid.WALL
                && !setup.get(GRID).isWall(cell)
                && (cell.equals(setup.get(FROM)) || cell.equals(setup.get(TO)));
        Grid grid = Brush.paint(setup.get(GRID), setup.get(CELL_SIZE), gesture, weight, spared);
        return grid.equals(setup.get(GRID)) ? setup : setup.with(GRID, grid);
    }

    private static Setup acted(Setup setup, String action) {
        return switch (action) {
            case "maze" -> generated(setup, MapKind.MAZE);
            case "rooms" -> generated(setup, MapKind.ROOMS);
            case "scatter" -> generated(setup, MapKind.SCATTER);
            case "empty" -> PathCompletion.of(setup.with(GENERATE, MapKind.EMPTY));
            case "swap" -> setup.with(FROM, setup.get(TO)).with(TO, setup.get(FROM));
            case FIRST_DIFFERENCE ->
                setup.get(COMPARE) == Comparison.OFF ? setup.with(COMPARE, usualComparison(setup)) : setup;
            default -> setup;
        };
    }

    private static Comparison usualComparison(Setup setup) {
        return setup.get(ALGORITHM) == SearchKind.ASTAR ? Comparison.DIJKSTRA : Comparison.ASTAR;
    }

    /** Asking again for the map that is there already moves on to the next seed. */
    private static Setup generated(Setup setup, MapKind kind) {
        Grid before = setup.get(GRID);
        int seed = setup.get(SEED);
        Grid grid = kind.generate(before.width(), before.height(), seed);
        if (grid.equals(before)) {
            grid = kind.generate(before.width(), before.height(), ++seed);
        }
        return PathCompletion.of(setup.with(GRID, grid)
                .with(SEED, seed)
                .without(OTHER_GRID)
                .without(FROM)
                .without(TO));
    }
}

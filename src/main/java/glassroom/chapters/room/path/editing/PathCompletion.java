package glassroom.chapters.room.path.editing;

import static glassroom.chapters.room.path.PathSettings.COLUMNS;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GENERATE;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.OTHER_GRID;
import static glassroom.chapters.room.path.PathSettings.ROWS;
import static glassroom.chapters.room.path.PathSettings.SEED;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.chapters.room.path.PathSettings;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.BadInput;
import java.util.List;

/** Makes the grid, its size and the two ends agree. */
public final class PathCompletion {
    /** The size that columns and rows were last set to here, which tells a typed size from one that is left over. */
    private static final Setting<Cell> FITTED = Setting.of(PathSettings.ID, "fitted", Types.CELL, new Cell(0, 0));

    private PathCompletion() {}

    public static Setup of(Setup given) {
        Setup setup = given;
        Grid before = setup.get(GRID);
        int columns = side(setup, COLUMNS, setup.get(FITTED).x(), before.width());
        int rows = side(setup, ROWS, setup.get(FITTED).y(), before.height());
        if (setup.get(GENERATE) != MapKind.NONE) {
            setup = setup.with(GRID, setup.get(GENERATE).generate(columns, rows, setup.get(SEED)))
                    .without(GENERATE)
                    .without(OTHER_GRID);
        } else if (columns != before.width() || rows != before.height()) {
            setup = resized(setup, columns, rows);
        }
        requireInside(setup, FROM);
        requireInside(setup, TO);
        if (setup.has(FROM) && isOnOtherGrid(setup, setup.get(FROM))) {
            setup = setup.with(GRID, setup.get(OTHER_GRID)).with(OTHER_GRID, setup.get(GRID));
        }
        setup = setup.has(GRID)
                ? FarEnds.filledIn(setup)
                : setup.with(FROM, setup.get(FROM)).with(TO, setup.get(TO));
        return setup.with(COLUMNS, columns).with(ROWS, rows).with(FITTED, new Cell(columns, rows));
    }

    /** Whether a cell is water while the search is on land, or the reverse. */
    static boolean isOnOtherGrid(Setup setup, Cell cell) {
        Grid other = setup.get(OTHER_GRID);
        return setup.get(GRID).bounds(1).equals(other.bounds(1))
                && setup.get(GRID).isWall(cell)
                && !other.isWall(cell);
    }

    private static int side(Setup setup, Setting<Integer> side, int fitted, int actual) {
        return setup.has(side) && setup.get(side) != fitted ? setup.get(side) : actual;
    }

    /** Crops the grid or adds floor to it, and moves in an end that is cropped off. */
    private static Setup resized(Setup setup, int columns, int rows) {
        Grid before = setup.get(GRID);
        Grid grid = Grid.of(columns, rows, before::weight);
        Setup resized = setup.with(GRID, grid);
        if (setup.has(OTHER_GRID)) {
            Grid other = setup.get(OTHER_GRID);
            resized = resized.with(
                    OTHER_GRID,
                    Grid.of(columns, rows, (x, y) -> other.contains(x, y) ? other.weight(x, y) : Grid.WALL));
        }
        for (Setting<Cell> end : List.of(FROM, TO)) {
            if (setup.has(end) && before.contains(setup.get(end))) {
                resized = resized.with(end, grid.nearest(setup.get(end)));
            }
        }
        return resized;
    }

    private static void requireInside(Setup setup, Setting<Cell> end) {
        Grid grid = setup.get(GRID);
        if (setup.has(end) && !grid.contains(setup.get(end))) {
            throw new BadInput(
                    "path.error.outside",
                    end.name(),
                    setup.typed(end),
                    grid.width(),
                    grid.height(),
                    grid.width() - 1,
                    grid.height() - 1);
        }
    }
}

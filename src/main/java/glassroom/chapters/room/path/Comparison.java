package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.ALGORITHM;
import static glassroom.chapters.room.path.PathSettings.COLUMNS;
import static glassroom.chapters.room.path.PathSettings.COMPARE;
import static glassroom.chapters.room.path.PathSettings.DIAGONALS;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.HEURISTIC;
import static glassroom.chapters.room.path.PathSettings.ROWS;
import static glassroom.chapters.room.path.PathSettings.TIES;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.text.BadInput;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.Optional;

/** The one setting in which a second run differs from the first. Each is named after that setting's option. */
public enum Comparison {
    OFF,
    ASTAR,
    DIJKSTRA,
    BFS,
    GREEDY,
    JPS,
    OCTILE,
    EUCLIDEAN,
    MANHATTAN,
    CHEBYSHEV,
    NEVER,
    ALWAYS,
    ONE_FREE,
    BOTH_FREE,
    EXACT,
    GODOT;

    /** Two histories of a larger map, and the two before them, would not fit in a heap of 512 MB. */
    public static final int LONGEST_SIDE = 1024;

    /** The second run's setup, if there is to be one. */
    public static Optional<Setup> of(Setup setup) {
        Comparison rival = setup.get(COMPARE);
        return rival == OFF || isTooLarge(setup)
                ? Optional.empty()
                : Optional.of(setup.withTyped(rival.setting(), Names.of(rival)));
    }

    /** Says why there is no second run although one is asked for, as a saved scene or a map that has grown may do. */
    public static Optional<Text> leftOut(Setup setup) {
        return setup.get(COMPARE) != OFF && isTooLarge(setup)
                ? Optional.of(text("note.tooLarge", LONGEST_SIDE))
                : Optional.empty();
    }

    /** Refuses a comparison that was typed together with a map too large for it. */
    public static void requireRoom(Setup typed) {
        int columns = typed.has(COLUMNS) ? typed.get(COLUMNS) : typed.get(GRID).width();
        int rows = typed.has(ROWS) ? typed.get(ROWS) : typed.get(GRID).height();
        if (typed.get(COMPARE) != OFF && isTooLarge(columns, rows)) {
            throw new BadInput("path.error.compare", columns, rows, LONGEST_SIDE);
        }
    }

    private static boolean isTooLarge(Setup setup) {
        return isTooLarge(setup.get(GRID).width(), setup.get(GRID).height());
    }

    private static boolean isTooLarge(int columns, int rows) {
        return columns * rows > LONGEST_SIDE * LONGEST_SIDE;
    }

    /** A run's name: its option of the setting that differs. */
    public Text name(Setup run) {
        return text("setting.compare." + run.typed(setting()));
    }

    private Setting<?> setting() {
        return switch (this) {
            case OFF, ASTAR, DIJKSTRA, BFS, GREEDY, JPS -> ALGORITHM;
            case OCTILE, EUCLIDEAN, MANHATTAN, CHEBYSHEV -> HEURISTIC;
            case NEVER, ALWAYS, ONE_FREE, BOTH_FREE -> DIAGONALS;
            case EXACT, GODOT -> TIES;
        };
    }
}

package glassroom.chapters.room.path;

import glassroom.algo.search.SearchRules;
import glassroom.math.Grid;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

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

    /** The second run's input, if there is to be one. */
    public Optional<PathInput> second(PathInput first) {
        return this == OFF || isTooLarge(first.grid())
                ? Optional.empty()
                : Optional.of(first.with(applied(first.rules())));
    }

    /** Says why there is no second run although one is asked for, as a saved scene or a map that has grown may do. */
    public Optional<Text> leftOut(Grid grid) {
        return this != OFF && isTooLarge(grid)
                ? Optional.of(Text.of("path.note.tooLarge", LONGEST_SIDE))
                : Optional.empty();
    }

    static boolean isTooLarge(int columns, int rows) {
        return columns * rows > LONGEST_SIDE * LONGEST_SIDE;
    }

    private static boolean isTooLarge(Grid grid) {
        return isTooLarge(grid.width(), grid.height());
    }

    /** A run's name: its option of the setting that differs. */
    public Text name(SearchRules rules) {
        Enum<?> option = switch (this) {
            case OFF, ASTAR, DIJKSTRA, BFS, GREEDY, JPS -> rules.algorithm();
            case OCTILE, EUCLIDEAN, MANHATTAN, CHEBYSHEV -> rules.heuristic();
            case NEVER, ALWAYS, ONE_FREE, BOTH_FREE -> rules.diagonals();
            case EXACT, GODOT -> rules.ties();
        };
        return Text.of("path.setting.compare." + Names.of(option));
    }

    private SearchRules applied(SearchRules rules) {
        return new SearchRules(
                namesakeOr(rules.algorithm()),
                namesakeOr(rules.diagonals()),
                namesakeOr(rules.heuristic()),
                namesakeOr(rules.ties()),
                rules.unreachable());
    }

    /** The option of this name, if the setting has one. */
    private <E extends Enum<E>> E namesakeOr(E chosen) {
        return Stream.of(chosen.getDeclaringClass().getEnumConstants())
                .filter(option -> option.name().equals(name()))
                .findFirst()
                .orElse(chosen);
    }
}

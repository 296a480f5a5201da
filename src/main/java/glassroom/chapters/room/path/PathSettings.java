package glassroom.chapters.room.path;

import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Ties;
import glassroom.algo.search.fast.Unreachable;
import glassroom.chapters.room.path.editing.MapKind;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings and pitfalls of the path topic. */
public final class PathSettings {
    public static final String ID = "path";

    private static final Grid ROOM = Types.GRID.parse("""
            ####################
            #..................#
            #..................#
            #.......#..........#
            #.......#..........#
            #.......#..........#
            #.......#..........#
            #..................#
            #..................#
            #..........#####...#
            #...###............#
            #..................#
            #..................#
            #..................#
            ####################
            """);

    public static final Setting<Grid> GRID =
            Setting.of(ID, "grid", Types.GRID, ROOM).in(Setting.Place.HIDDEN);

    /** For a map with land and water: the one that the start is not on. A start that moves there swaps the two grids. */
    public static final Setting<Grid> OTHER_GRID =
            Setting.of(ID, "otherGrid", Types.GRID, Types.GRID.parse("#")).in(Setting.Place.HIDDEN);

    public static final Setting<Cell> FROM = Setting.of(ID, "from", Types.CELL, new Cell(6, 5));
    public static final Setting<Cell> TO = Setting.of(ID, "to", Types.CELL, new Cell(10, 5));
    public static final Setting<SearchKind> ALGORITHM = choice("algorithm", SearchKind.ASTAR);
    public static final Setting<Diagonals> DIAGONALS = choice("diagonals", Diagonals.BOTH_FREE);
    public static final Setting<Heuristic> HEURISTIC = choice("heuristic", Heuristic.OCTILE);
    public static final Setting<Ties> TIES = choice("ties", Ties.EXACT);
    public static final Setting<Anchor> ANCHOR = choice("anchor", Anchor.CENTRE).in(Setting.Place.TOOLBAR);
    public static final Setting<Double> CELL_SIZE =
            Setting.of(ID, "cellSize", new Type.Decimal(0.001, 10_000, 8, 128, 1), 32.0);

    /** The settings that the room lists too, so that one switch acts on the game and the diagram. */
    public static final List<Setting<?>> SHARED = List.of(ALGORITHM, DIAGONALS, HEURISTIC, TIES, ANCHOR);

    /** The side of the mover, in cells. */
    public static final Setting<Integer> UNIT = whole("unit", 1, 4, 1);

    public static final Setting<Boolean> PARTIAL = Setting.of(ID, "partial", Types.FLAG, false);

    public static final Setting<Integer> COLUMNS = whole("columns", 1, Grid.LONGEST_SIDE, ROOM.width());
    public static final Setting<Integer> ROWS = whole("rows", 1, Grid.LONGEST_SIDE, ROOM.height());
    public static final Setting<MapKind> GENERATE =
            choice("generate", MapKind.NONE).in(Setting.Place.HIDDEN);
    public static final Setting<Integer> SEED = Setting.of(ID, "seed", Type.Whole.ANY, 1);
    public static final Setting<Integer> WEIGHT =
            whole("weight", 2, Grid.HEAVIEST, 5).having(Setting.Effect.VIEW);

    public static final Setting<Comparison> COMPARE =
            choice("compare", Comparison.OFF).having(Setting.Effect.VIEW).in(Setting.Place.TOOLBAR);
    public static final Setting<HeatMap> HEAT = choice("heat", HeatMap.OFF).having(Setting.Effect.VIEW);
    public static final Setting<SearchZoom> ZOOM =
            choice("zoom", SearchZoom.AUTO).having(Setting.Effect.VIEW);
    public static final Setting<Boolean> NUMBERS = Setting.overlay(ID, "numbers", true);
    public static final Setting<Boolean> ARROWS = Setting.overlay(ID, "arrows", true);
    public static final Setting<Boolean> OPEN_LIST = Setting.overlay(ID, "openList", true);

    static final List<Setting<?>> ALL = List.of(
            GRID,
            ALGORITHM,
            COMPARE,
            HEURISTIC,
            DIAGONALS,
            TIES,
            UNIT,
            PARTIAL,
            HEAT,
            ZOOM,
            ANCHOR,
            FROM,
            TO,
            COLUMNS,
            ROWS,
            GENERATE,
            SEED,
            WEIGHT,
            CELL_SIZE,
            NUMBERS,
            ARROWS,
            OPEN_LIST,
            OTHER_GRID);

    public static final Pitfall WALLS_WIPED = new Pitfall(ID, "walls-wiped", "room");
    public static final Pitfall STOP_ON_DISCOVERY = new Pitfall(ID, "stop-on-discovery", "muddy-goal");

    private PathSettings() {}

    /** The rules as chosen, whether they apply or not. */
    public static SearchRules rules(Setup setup) {
        return new SearchRules(
                setup.get(ALGORITHM),
                setup.get(DIAGONALS),
                setup.get(HEURISTIC),
                setup.get(TIES),
                setup.get(PARTIAL) ? Unreachable.PARTIAL : Unreachable.NO_PATH);
    }

    /** Refuses a comparison that was typed together with a map too large for it. */
    public static void requireRoomToCompare(Setup typed) {
        int columns = typed.has(COLUMNS) ? typed.get(COLUMNS) : typed.get(GRID).width();
        int rows = typed.has(ROWS) ? typed.get(ROWS) : typed.get(GRID).height();
        if (typed.get(COMPARE) != Comparison.OFF && Comparison.isTooLarge(columns, rows)) {
            throw new BadInput("path.error.compare", columns, rows, Comparison.LONGEST_SIDE);
        }
    }

    public static Text text(String key, @Nullable Object... values) {
        return Text.of(ID + "." + key, values);
    }

    private static Setting<Integer> whole(String name, int least, int most, int initial) {
        return Setting.of(ID, name, new Type.Whole(least, most), initial);
    }

    private static <E extends Enum<E>> Setting<E> choice(String name, E initial) {
        return Setting.of(ID, name, Types.choice(initial.getDeclaringClass()), initial);
    }
}

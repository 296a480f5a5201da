package glassroom.chapters.gaps;

import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Tuning;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.Stream;

/** The platformer's settings. All that the user builds is here, so a restart keeps it. */
public final class GapsSettings {
    private static final String LEVEL = """
            ........................
            ........................
            ........................
            #......................#
            #......................#
            #......................#
            #........####..####....#
            #222##.................#
            #...................#..#
            #......................#
            #.....................##
            #......#.......#.......#
            ###..######.######..####
            ###..######.######..####
            """;

    public static final Setting<Grid> GRID =
            Setting.of("gaps", "grid", Types.GRID, Types.GRID.parse(LEVEL)).in(Place.HIDDEN);
    static final Setting<Cell> GOAL =
            Setting.of("gaps", "goal", Types.CELL, new Cell(1, 6)).in(Place.HIDDEN);
    static final Setting<Boolean> DRY_RUN = Setting.of("gaps", "dryRun", Types.FLAG, false);
    static final Setting<Boolean> SHOW_FORECAST = Setting.overlay("gaps", "showForecast", true);

    private static final Outfit PLAYER = Outfit.of(Kind.PLAYER, 120, -350, new Vec(52, 368));
    private static final Outfit WALKER = Outfit.of(Kind.WALKER, 60, -320, new Vec(276, 368));
    private static final Outfit PLATFORM = Outfit.of(Kind.PLATFORM, 80, -200, new Vec(660, 376));

    static final List<Setting<?>> ALL = Stream.concat(
                    Stream.of(GRID, GOAL, DRY_RUN, SHOW_FORECAST),
                    Stream.of(PLAYER, WALKER, PLATFORM)
                            .flatMap(outfit -> Stream.concat(outfit.ofActor().stream(), outfit.ofJump().stream())))
            .toList();

    private GapsSettings() {}

    static Outfit of(Kind kind) {
        return switch (kind) {
            case PLAYER -> PLAYER;
            case WALKER -> WALKER;
            case PLATFORM -> PLATFORM;
        };
    }

    static Tuning tuning(Kind kind, Setup setup) {
        return of(kind).rig().tuning(setup, setup.get(DRY_RUN));
    }

    static Level tiles(Setup setup) {
        return new Level(setup.get(GRID), List.of());
    }

    static Box bounds(Setup setup) {
        return setup.get(GRID).bounds(Level.TILE_PX);
    }

    static Box goal(Setup setup) {
        return setup.get(GRID).nearest(setup.get(GOAL)).box(Level.TILE_PX);
    }
}

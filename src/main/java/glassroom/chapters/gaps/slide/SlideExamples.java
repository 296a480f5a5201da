package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Example;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import java.util.List;

/** The topic's examples and problems. */
final class SlideExamples {
    static final List<Example> ALL = List.of(
            new Example("wall", ""),
            new Example("landing", "grid=....../....../....../###### at=28,32 move=128,80"),
            new Example("corner", "grid=.....#/.....#/.....#/###### at=36,32 move=140,80"),
            Example.posing("seams", "grid=....../....../###### at=24,48 move=128,28"),
            Example.posing("thin-wall", "grid=..#.../..#.../..#... at=20,48 move=128,0"),
            Example.posing("tight-fit", "grid=..##../....../###### at=24,48 move=136,0"),
            Example.posing("block", "grid=....../...#../....../...... at=44,32 move=100,70"),
            Example.posing("platform", "grid=....../....../....../...... decks=72,56,48,16 at=72,104 move=48,-80"));

    private static final int COLUMNS = 6;
    private static final int ROWS = 5;

    private SlideExamples() {}

    /** A move toward one corner of a room, which meets only one of its two sides, at a share that is easy to work out. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        int right = random.nextBoolean() ? 1 : -1;
        int down = random.nextBoolean() ? 1 : -1;
        int wall = right > 0 ? COLUMNS - 1 : 0;
        int floor = down > 0 ? ROWS - 1 : 0;
        Grid grid = Grid.of(COLUMNS, ROWS, (x, y) -> x == wall || y == floor ? Grid.WALL : Grid.FLOOR);

        int into = random.pick(List.of(60, 80, 100));
        int gap = into * random.pick(List.of(40, 50, 60, 75)) / 100;
        int along = random.pick(List.of(40, 60));
        int room = along + 20;
        boolean sideways = random.nextBoolean();
        Vec gaps = sideways ? new Vec(gap, room) : new Vec(room, gap);
        Vec move = sideways ? new Vec(into, along) : new Vec(along, into);

        Vec corner = new Cell(wall, floor).centre(TileLevel.TILE_PX);
        Vec apart = gaps.plus(SlideSettings.SIZE
                .initial()
                .plus(TileLevel.TILE_PX, TileLevel.TILE_PX)
                .times(0.5));
        return Setup.DEFAULTS
                .with(SlideSettings.GRID, grid)
                .with(SlideSettings.AT, corner.plus(-right * apart.x(), -down * apart.y()))
                .with(SlideSettings.MOVE, new Vec(right * move.x(), down * move.y()));
    }
}

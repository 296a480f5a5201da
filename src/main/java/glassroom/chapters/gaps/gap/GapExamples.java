package glassroom.chapters.gaps.gap;

import static glassroom.chapters.gaps.gap.GapSettings.floor;

import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Example;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import java.util.List;

/** The topic's examples and exercises. All but the platform and the exercises use the walker's numbers. */
final class GapExamples {
    static final List<Example> ALL = List.of(
            walker("edge", ""),
            walker("too-wide", "grid=" + floor("####..####")),
            walker("floor-ahead", "at=80,112"),
            walker("leftward", "at=175,112 direction=-1"),
            walker("long-delay", "delay=0.8"),
            walker("dropped", "at=146,116 camera=142,112  onFloor=false fallSpeed=90 delay=0.6 delayLeft=0.01"),
            walker("slow-check", "interval=0.8 checkLeft=0.8"),
            walker("wrong-layer", "at=50,112 camera=90,112 grid=" + floor("##22222###")),
            new Example("weightless", "actor=platform at=112,120 speed=80 jumpSpeed=-200 gravity=0"),
            walker("mid-air", "at=130,57 camera=150,80 onFloor=false fallSpeed=-50"),
            walker("cooling", "cooldownLeft=0.2"),
            walker("standing", "direction=0"),
            walker("dry-run", "dryRun=true"));

    private static final int LEDGE_TILES = 5;

    private GapExamples() {}

    /** A body whose ray may just reach a gap of one to three tiles, with a jump that may or may not be enough. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        int tiles = 1 + random.nextInt(3);
        int way = random.nextBoolean() ? 1 : -1;
        String ledge = "#".repeat(LEDGE_TILES);
        double edge = (way > 0 ? LEDGE_TILES : LEDGE_TILES + tiles) * TileLevel.TILE_PX;
        return Setup.DEFAULTS
                .withTyped(GapSettings.GRID, floor(ledge + ".".repeat(tiles) + ledge))
                .with(GapSettings.AT, new Vec(edge - way * (12 + random.nextInt(7)), 112))
                .with(GapSettings.DIRECTION, way)
                .with(GapSettings.BODY.speed, 10.0 * (4 * tiles - 2 + random.nextInt(6)))
                .with(GapSettings.BODY.jumpSpeed, -45.0 * (6 + random.nextInt(4)));
    }

    private static Example walker(String id, String assignments) {
        return new Example(id, "jumpSpeed=-320 " + assignments);
    }
}

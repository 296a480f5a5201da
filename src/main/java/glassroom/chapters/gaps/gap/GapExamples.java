package glassroom.chapters.gaps.gap;

import static glassroom.chapters.gaps.gap.GapSettings.floor;

import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Example;
import glassroom.lesson.settings.Setup;
import glassroom.math.Dice;
import glassroom.math.Numbers;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import java.util.List;

/** The topic's examples and exercises. Most examples use the walker's numbers. */
final class GapExamples {
    static final List<Example> ALL = List.of(
            new Example("one-jump", "at=116,112 jumpSpeed=-360"),
            walker("edge", ""),
            walker("floor-ahead", "at=80,112 camera=118,112"),
            walker("leftward", "at=175,112 direction=-1"),
            posing("too-wide", "grid=" + floor("####..####")),
            walker("standing", "direction=0"),
            walker("mid-air", "at=130,57 camera=150,96 onFloor=false fallSpeed=-50"),
            walker("cooling", "cooldownLeft=0.2"),
            walker("dry-run", "dryRun=true"),
            posing("long-delay", "delay=0.8"),
            walker("dropped", "at=146,116 camera=142,112 onFloor=false fallSpeed=90 delay=0.6 delayLeft=0.01"),
            posing("slow-check", "interval=0.8 checkLeft=0.8"),
            posing("wrong-layer", "at=50,112 camera=90,112 grid=" + floor("##22222###")),
            Example.posing("weightless", "actor=platform at=112,120 speed=80 jumpSpeed=-200 gravity=0"),
            posing("edge-turn", "at=118,112 camera=128,112 component=edge-turn"));

    private static final int LEDGE_TILES = 5;

    /** Places for the centre from which the ray is plainly on one side of the edge or the other. */
    private static final List<Integer> FROM_EDGE_PX = List.of(8, 10, 12, 20, 22);

    private GapExamples() {}

    /** A body whose ray may just reach a gap of one to three tiles, with a jump that may or may not be enough. Its airtime is a whole number of tenths of a second. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        int tiles = 1 + random.nextInt(3);
        int way = random.nextBoolean() ? 1 : -1;
        String ledge = "#".repeat(LEDGE_TILES);
        double edge = (way > 0 ? LEDGE_TILES : LEDGE_TILES + tiles) * TileLevel.TILE_PX;
        int tenths = 6 + random.nextInt(4);
        double reach = tiles * TileLevel.TILE_PX - 4 + random.nextInt(28);
        return Setup.DEFAULTS
                .withTyped(GapSettings.GRID, floor(ledge + ".".repeat(tiles) + ledge))
                .with(GapSettings.AT, new Vec(edge - way * random.pick(FROM_EDGE_PX), 112))
                .with(GapSettings.DIRECTION, way)
                .with(GapSettings.BODY.speed, 10.0 * Numbers.rint(reach / tenths))
                .with(GapSettings.BODY.jumpSpeed, -45.0 * tenths);
    }

    private static Example posing(String id, String assignments) {
        return Example.posing(id, walker(id, assignments).assignments());
    }

    private static Example walker(String id, String assignments) {
        return new Example(id, "jumpSpeed=-320 " + assignments);
    }
}

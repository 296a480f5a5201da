package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.BoxSlide;
import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.chapters.gaps.physics.TileCollisions;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges where a box ends, and which axes were stopped. */
final class SlideJudge implements Judge<SlideInput, SlideResult, SlideExercise.Methods> {
    private static final Topic<SlideInput, SlideResult> SLIDE = SlideTopic.TOPIC;

    /** A case is fair if a move that differs by this many pixels fares the same. */
    private static final double MARGIN = 0.5;

    private static final List<String> EDGE_CASES = List.of(
            "grid=.../... at=24,24 move=40,16",
            "grid=.../... at=24,24 move=0,0",
            "grid=..#/..# at=20,16 move=64,24",
            "grid=#../#.. at=76,48 move=-64,-24",
            "grid=.../.../### at=16,24 move=64,48",
            "grid=###/.../... at=80,72 move=-64,-48",
            "grid=..#/..#/### at=20,16 move=64,40",
            "grid=..#... at=16,16 move=128,0",
            "grid=./#/./. at=16,112 move=0,-96",
            "grid=.2. at=12,16 move=32,0",
            // Over seams, from places where a corner of the box is on one.
            "grid=.../### at=20,16 move=48,8",
            "grid=.#/.#/.# at=20,16 move=8,48",
            "grid=.#/.#/.# at=20,80 move=8,-48",
            "grid=#./#./#. at=44,80 move=-8,-48",
            // Boxes that only touch: along a tunnel, leaving a floor, and ending at each kind of surface.
            "grid=.#./.../### at=16,48 move=64,0",
            "grid=../## at=16,16 move=8,-16",
            "grid=..# at=20,16 move=32,0",
            "grid=#.. at=76,16 move=-32,0",
            "grid=#/./. at=16,80 move=0,-32",
            "grid=././# at=16,16 move=0,32",
            "grid=.#/## at=20,16 move=0.5,0.5",
            "grid=#./## at=44,16 move=-0.5,0.5",
            "grid=.#/.. at=19.5,16 move=1,0",
            "grid=../#. at=16,15.5 move=0,1",
            // Corner to corner, and grazing a corner.
            "grid=.../.../..# at=36,64 move=32,-32",
            "grid=.../.../..# at=36,32 move=32,32",
            // On to a platform, up through it, in from its side, and short of it.
            "grid=../../.. decks=8,56,48,16 at=24,24 move=8,32",
            "grid=../../.. decks=8,56,48,16 at=24,40 move=8,0.5",
            "grid=../../.. decks=8,32,48,16 at=24,80 move=8,-64",
            "grid=.../... decks=48,24,48,16 at=16,24 move=48,8",
            "grid=../../.. decks=8,72,48,16 at=24,24 move=8,24",
            "grid=.../... decks=8,40,48,16 at=68,16 move=0,32");

    @Override
    public List<SlideInput> edgeCases() {
        return EDGE_CASES.stream().map(typed -> SLIDE.input(SLIDE.read(typed))).toList();
    }

    @Override
    public SlideInput randomCase(SeededRandom random) {
        return Stream.generate(() -> anyCase(random))
                .filter(SlideJudge::isFair)
                .findFirst()
                .orElseThrow();
    }

    private static SlideInput anyCase(SeededRandom random) {
        Grid tiles = Grid.of(5, 4, (x, y) -> random.nextInt(4) == 0 ? Grid.WALL : Grid.FLOOR);
        List<Box> platforms = random.nextInt(4) == 0
                ? List.of(new Box(4 * random.nextInt(28), 4 * random.nextInt(8, 28), 48, 16))
                : List.of();
        return new SlideInput(
                new Vec(4 * random.nextInt(4, 37), 4 * random.nextInt(4, 29)),
                random.pick(ActorKind.ALL).size(),
                new Vec(random.nextInt(-100, 101), random.nextInt(-100, 101)),
                new TileLevel(tiles, platforms));
    }

    /** With no platform, with one tile fewer, or with a rounder move. */
    @Override
    public List<SlideInput> simpler(SlideInput input) {
        TileLevel level = input.level();
        Stream<SlideInput> emptier = BoxSlide.tilesIn(level, level.tiles().bounds(TileLevel.TILE_PX)).stream()
                .map(tile -> level.tiles().with(Cell.at(tile.centre(), TileLevel.TILE_PX), Grid.FLOOR))
                .map(tiles -> input.in(new TileLevel(tiles, level.platforms())));
        Stream<SlideInput> plainer = Stream.of(
                input.in(new TileLevel(level.tiles(), List.of())),
                input.moving(input.move().snapped(8)));
        return Stream.concat(plainer, emptier)
                .filter(other -> !other.equals(input) && isFair(other))
                .toList();
    }

    /** Whether the box starts clear of everything, and neither grazes a corner nor ends just at a surface. */
    private static boolean isFair(SlideInput input) {
        if (TileCollisions.blocks(input.level(), input.box())
                || input.level().platforms().stream().anyMatch(input.box()::overlaps)) {
            return false;
        }
        SlideResult right = BoxMover.REFERENCE.slide(input);
        return Stream.of(new Vec(MARGIN, 0), new Vec(-MARGIN, 0), new Vec(0, MARGIN), new Vec(0, -MARGIN))
                .map(shift -> BoxMover.REFERENCE.slide(input.moving(input.move().plus(shift))))
                .allMatch(other -> other.stoppedX() == right.stoppedX()
                        && other.stoppedY() == right.stoppedY()
                        && other.position().distanceTo(right.position()) < 2 * MARGIN);
    }

    @Override
    public Optional<Text> difference(SlideInput input, SlideResult answer, SlideResult right) {
        return new Differences()
                .vector(SLIDE.text("exercise.position"), answer.position(), right.position())
                .require(
                        answer.stoppedX() == right.stoppedX() && answer.stoppedY() == right.stoppedY(),
                        () -> SLIDE.text("exercise.stops", SlideTopic.stops(answer), SlideTopic.stops(right)))
                .first();
    }
}

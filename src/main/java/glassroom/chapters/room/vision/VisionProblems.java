package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Verdict;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up looks whose verdict is plain to the eye. Each verdict is as likely as any other. */
final class VisionProblems {
    private static final double CELL = 32;
    private static final int COLUMNS = 26;
    private static final int ROWS = 18;
    private static final Cell HOME = new Cell(COLUMNS / 2, ROWS / 2);

    private static final double MARGIN = 16;

    /** The verdict is the same this far to any side of the player. */
    private static final double LEEWAY = 9;

    /** No wall comes this near an actor. */
    private static final double WALL_GAP = 20;

    /** The legs of right triangles whose long side is a round number. */
    private static final List<Vec> LEGS = List.of(
            new Vec(60, 80),
            new Vec(50, 120),
            new Vec(75, 100),
            new Vec(120, 160),
            new Vec(80, 150),
            new Vec(90, 120),
            new Vec(105, 140));

    private final SeededRandom random;

    VisionProblems(SeededRandom random) {
        this.random = random;
    }

    Setup next() {
        Verdict wanted = random.pick(List.of(Verdict.values()));
        boolean triangle = random.nextBoolean();
        while (true) {
            Setup setup = candidate(triangle ? legs() : Vec.polar(5.0 * random.nextInt(72), random.nextInt(80, 200)));
            if (isPlainly(wanted, VisionInput.of(setup)) && asksForAMove(setup)) {
                return setup;
            }
        }
    }

    private Vec legs() {
        Vec legs = random.pick(LEGS);
        Vec turned = random.nextBoolean() ? legs : new Vec(legs.y(), legs.x());
        return new Vec(
                random.nextBoolean() ? turned.x() : -turned.x(), random.nextBoolean() ? turned.y() : -turned.y());
    }

    /** A wall of two cells stands in the cone, and the view holds just the cone and the actors. */
    private Setup candidate(Vec offset) {
        Vec enemy = HOME.centre(CELL);
        Vec player = enemy.plus(offset.snapped(1));
        double facing = 10.0 * random.nextInt(-17, 19);
        Cell first = Cell.at(enemy.plus(Vec.polar(facing + random.nextInt(-45, 46), random.nextInt(64, 97))), CELL);
        Cell second = random.nextBoolean() ? new Cell(first.x() + 1, first.y()) : new Cell(first.x(), first.y() + 1);
        Grid walls = Grid.of(COLUMNS, ROWS, (x, y) -> Grid.FLOOR)
                .with(first, Grid.WALL)
                .with(second, Grid.WALL);
        Setup setup = Setup.DEFAULTS
                .with(VisionSettings.ENEMY, enemy)
                .with(VisionSettings.PLAYER, player)
                .with(VisionSettings.FACING, facing)
                .with(VisionSettings.GRID, walls);
        Box view = VisionSettings.coneBounds(setup)
                .union(Box.holding(enemy, player).grown(MARGIN));
        return VisionSettings.FRAMING.pin(setup, view.grown(MARGIN));
    }

    private static boolean isPlainly(Verdict wanted, VisionInput look) {
        return IntStream.range(0, 8)
                .mapToObj(side -> Vec.polar(45 * side, 1))
                .allMatch(shift -> verdict(look.at(look.target().plus(shift.times(LEEWAY)))) == wanted
                        && Stream.of(look.target(), look.cone().eye())
                                .noneMatch(actor ->
                                        look.walls().isWall(Cell.at(actor.plus(shift.times(WALL_GAP)), CELL))));
    }

    private static Verdict verdict(VisionInput look) {
        return Calls.reference(VisionTopic.TOPIC, look).verdict();
    }

    private static boolean asksForAMove(Setup setup) {
        Run run = VisionTopic.TOPIC.run(setup);
        return !run.questions(run.size() - 1).isEmpty();
    }
}

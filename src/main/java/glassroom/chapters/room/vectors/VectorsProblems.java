package glassroom.chapters.room.vectors;

import glassroom.lesson.settings.Setup;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import java.util.List;

/** Exercises in small whole numbers, whose lengths and distances are whole too. */
final class VectorsProblems {
    private static final List<Vec> LEGS = List.of(new Vec(3, 4), new Vec(4, 3), new Vec(6, 8), new Vec(8, 6));
    private static final List<VectorIdea> IDEAS =
            List.of(VectorIdea.LENGTH, VectorIdea.DIFFERENCE, VectorIdea.DOT, VectorIdea.CROSS);

    private VectorsProblems() {}

    static Setup roll(SeededRandom random) {
        VectorIdea idea = random.pick(IDEAS);
        Vec legs = random.pick(Quadrant.ALL).mirrored(random.pick(LEGS));
        Vec small = small(random);
        // One product in four is zero, which chance alone would seldom give.
        boolean zero = random.nextInt(4) == 0;
        Setup setup = Setup.DEFAULTS.with(VectorsSettings.SHOW, idea);
        return switch (idea) {
            case LENGTH -> setup.with(VectorsSettings.A, legs).with(VectorsSettings.SPEED, 50.0 * random.nextInt(1, 5));
            case DIFFERENCE -> pair(setup, small, small.plus(legs));
            case DOT -> pair(setup, small, zero ? small.perpendicular() : small(random));
            case CROSS, ALL -> pair(setup, small, zero ? small.times(-1) : small(random));
        };
    }

    private static Setup pair(Setup setup, Vec a, Vec b) {
        boolean isUsable = !b.isZero() && !b.equals(a);
        return setup.with(VectorsSettings.A, a).with(VectorsSettings.B, isUsable ? b : a.times(2));
    }

    private static Vec small(SeededRandom random) {
        return random.pick(Quadrant.ALL).mirrored(new Vec(random.nextInt(1, 6), random.nextInt(1, 5)));
    }
}

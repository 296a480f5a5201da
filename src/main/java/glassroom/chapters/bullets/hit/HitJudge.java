package glassroom.chapters.bullets.hit;

import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Judges whether the circles touch, and when they first do. */
final class HitJudge implements Judge<HitInput, OptionalDouble, HitExercise.Methods> {
    private static final Topic<HitInput, OptionalDouble> HIT = HitTopic.TOPIC;

    /** A case is fair if a ship that is larger or smaller by this many pixels fares the same. */
    private static final double MARGIN = 0.1;

    @Override
    public List<HitInput> edgeCases() {
        return List.of(
                // Right through its edge, which is first because it shows the most.
                atTheOrigin(-40, 10, 100, 0),
                // Standing still: apart, overlapping and on one spot.
                atTheOrigin(-30, 0, 0, 0),
                atTheOrigin(-10, 0, 0, 0),
                atTheOrigin(0, 0, 0, 0),
                // Right through, into, short of, wide of, away from and out of the ship.
                atTheOrigin(-40, 0, 80, 0),
                atTheOrigin(-40, 0, 40, 0),
                atTheOrigin(-40, 0, 10, 0),
                atTheOrigin(-40, 30, 80, 0),
                atTheOrigin(30, 0, 40, 0),
                atTheOrigin(10, 0, 40, 0),
                // Very small, very slow and very fast.
                new HitInput(new Vec(-1, 0), 0.25, new Vec(1, 0), Vec.ZERO, 0.25),
                atTheOrigin(-20.5, 0, 1, 0),
                atTheOrigin(-300, 10, 1000, 0),
                // Just touching, in exact numbers: at the start, in passing and at the end.
                atTheOrigin(-12, -16, 0, 0),
                atTheOrigin(20, 0, 32, 0),
                atTheOrigin(-32, 20, 64, 0),
                atTheOrigin(-52, 0, 32, 0));
    }

    /** Against a ship at the origin, with a reach of 20. */
    private static HitInput atTheOrigin(double x, double y, double moveX, double moveY) {
        return new HitInput(new Vec(x, y), 10, new Vec(moveX, moveY), Vec.ZERO, 10);
    }

    @Override
    public HitInput randomCase(SeededRandom random) {
        return Stream.generate(() -> anyCase(random))
                .filter(HitJudge::isFair)
                .findFirst()
                .orElseThrow();
    }

    /** The bullet flies roughly at the ship, or few would hit. */
    private static HitInput anyCase(SeededRandom random) {
        Vec ship = point(random, 40);
        Vec bullet = ship.plus(point(random, 60));
        Vec move = ship.plus(point(random, 30)).minus(bullet).times(2.5 * random.nextDouble() - 0.5);
        return new HitInput(bullet, random.nextInt(4, 30) / 2.0, move.snapped(0.5), ship, random.nextInt(4, 40) / 2.0);
    }

    private static Vec point(SeededRandom random, int most) {
        return new Vec(random.nextInt(-most, most + 1), random.nextInt(-most, most + 1));
    }

    /** Each is still the same kind of meeting, so that a bullet which passes through does not become one that stands. */
    @Override
    public List<HitInput> simpler(HitInput in) {
        return new Simpler<HitInput>()
                .vector(in.b(), b -> new HitInput(in.a().plus(b.minus(in.b())), in.ra(), in.move(), b, in.rb()))
                .vector(in.move(), move -> new HitInput(in.a(), in.ra(), move, in.b(), in.rb()))
                .vector(in.a(), a -> new HitInput(a, in.ra(), in.move(), in.b(), in.rb()))
                .number(in.ra(), ra -> new HitInput(in.a(), ra, in.move(), in.b(), in.rb()))
                .number(in.rb(), rb -> new HitInput(in.a(), in.ra(), in.move(), in.b(), rb))
                .where(other -> other.ra() > 0
                        && other.rb() > 0
                        && isFair(other)
                        && other.endsApart() == in.endsApart()
                        && startsApart(other) == startsApart(in)
                        && isHeadOn(other) == isHeadOn(in));
    }

    private static boolean startsApart(HitInput input) {
        return input.a().distanceTo(input.b()) > input.reach();
    }

    private static boolean isHeadOn(HitInput input) {
        return input.b().minus(input.a()).cross(input.move()) == 0;
    }

    private static boolean isFair(HitInput input) {
        return hits(input, MARGIN) == hits(input, -MARGIN);
    }

    private static boolean hits(HitInput in, double growth) {
        return Calls.reference(HIT, new HitInput(in.a(), in.ra(), in.move(), in.b(), in.rb() + growth))
                .isPresent();
    }

    @Override
    public Optional<Text> difference(HitInput input, OptionalDouble answer, OptionalDouble right) {
        return new Differences()
                .require(
                        answer.isPresent() == right.isPresent(), () -> HIT.text("exercise.verdict", answer.isPresent()))
                .number(HIT.text("exercise.time"), answer.orElse(0), right.orElse(0))
                .first();
    }
}

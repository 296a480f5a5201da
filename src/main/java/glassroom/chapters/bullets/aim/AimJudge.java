package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.AimedShot;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.Angles;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Judges the headings and velocities of a fan's bullets, in any order. */
final class AimJudge implements Judge<AimInput, List<AimedShot>, AimExercise.Methods> {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;

    @Override
    public List<AimInput> edgeCases() {
        List<AimInput> cases = new ArrayList<>();
        // Slanted, so that a wrong course stands out in the diagram, and slow, so that a lost fraction does.
        cases.add(new AimInput(Vec.ZERO, new Vec(100, 30), 2, 1, 0));
        cases.add(new AimInput(Vec.ZERO, new Vec(-100, 30), 10, 1, 0));
        for (Vec to :
                List.of(new Vec(100, 0), new Vec(100, 100), new Vec(0, 100), new Vec(-100, 0), new Vec(0, -100))) {
            cases.add(new AimInput(Vec.ZERO, to, 10, 1, 0));
        }
        for (int count : List.of(1, 2, 3, 4)) {
            cases.add(new AimInput(Vec.ZERO, new Vec(100, 0), 10, count, 60));
        }
        // Across the seam at 180°, with no spread, all round, and with no offset to aim along.
        cases.add(new AimInput(Vec.ZERO, new Vec(-100, 0), 10, 3, 60));
        cases.add(new AimInput(Vec.ZERO, new Vec(100, 0), 10, 2, 0));
        cases.add(new AimInput(Vec.ZERO, new Vec(0, 100), 10, 5, 360));
        cases.add(new AimInput(Vec.ZERO, Vec.ZERO, 10, 1, 0));
        return cases;
    }

    @Override
    public AimInput randomCase(SeededRandom random) {
        Vec from = point(random);
        return new AimInput(
                from,
                from.plus(point(random)),
                random.nextInt(5, 200) / 10.0,
                random.nextInt(1, 13),
                random.nextInt(361));
    }

    private static Vec point(SeededRandom random) {
        return new Vec(random.nextInt(-100, 101), random.nextInt(-100, 101));
    }

    @Override
    public List<AimInput> simpler(AimInput in) {
        return new Simpler<AimInput>()
                .whole(in.count() - 1, more -> new AimInput(in.from(), in.to(), in.speed(), more + 1, in.arc()))
                .vector(
                        in.from(),
                        from -> new AimInput(
                                from, in.to().plus(from.minus(in.from())), in.speed(), in.count(), in.arc()))
                .vector(in.to(), to -> new AimInput(in.from(), to, in.speed(), in.count(), in.arc()))
                .number(in.speed(), speed -> new AimInput(in.from(), in.to(), speed, in.count(), in.arc()))
                .number(in.arc(), arc -> new AimInput(in.from(), in.to(), in.speed(), in.count(), arc))
                .where(other ->
                        other.speed() > 0 && !other.to().equals(other.from()) && isSlanted(other) == isSlanted(in));
    }

    private static boolean isSlanted(AimInput input) {
        return input.to().x() != input.from().x()
                && input.to().y() != input.from().y();
    }

    @Override
    public Optional<Text> difference(AimInput input, List<AimedShot> answer, List<AimedShot> right) {
        if (answer.size() != right.size()) {
            return new Differences()
                    .exact(AIM.text("exercise.count"), answer.size(), right.size())
                    .first();
        }
        List<AimedShot> spare = new ArrayList<>(answer);
        List<AimedShot> missing = new ArrayList<>();
        for (AimedShot wanted : right) {
            spare.stream()
                    .filter(shot -> Shots.flyAlike(shot, wanted))
                    .filter(shot -> difference(shot, wanted, right.size()).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(spare::remove, () -> missing.add(wanted));
        }
        return missing.stream().findFirst().flatMap(wanted -> difference(nearest(spare, wanted), wanted, right.size()));
    }

    private static AimedShot nearest(List<AimedShot> shots, AimedShot wanted) {
        return Collections.min(
                shots, Comparator.comparingDouble(shot -> Math.abs(Angles.wrap(shot.heading() - wanted.heading()))));
    }

    private static Optional<Text> difference(AimedShot shot, AimedShot right, int count) {
        return new Differences()
                .angle(AIM.text("exercise.heading", count == 1), shot.heading(), right.heading())
                .vector(AIM.text("exercise.velocity", count == 1), shot.velocity(), right.velocity())
                .first();
    }
}

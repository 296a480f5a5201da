package glassroom.chapters.bullets.bounce;

import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Judges the new velocity. It does not jump where the bullet stops heading in, so no case is on a knife's edge. */
final class BounceJudge implements Judge<BounceInput, Vec, BounceExercise.Methods> {
    private static final Vec UP = new Vec(0, -1);

    @Override
    public List<BounceInput> edgeCases() {
        Vec down = new Vec(4, 3);
        return List.of(
                new BounceInput(down, UP, 1),
                new BounceInput(down, new Vec(-1, 0), 1),
                new BounceInput(down, UP, 0.5),
                new BounceInput(down, UP, 0),
                new BounceInput(new Vec(4, 1), UP.times(2), 1),
                new BounceInput(down, UP.times(0.5), 1),
                new BounceInput(new Vec(5, 0), new Vec(-3, -4), 1),
                // Leaving, along the wall, and only just heading in or out.
                new BounceInput(new Vec(4, -3), UP, 1),
                new BounceInput(new Vec(4, 0), UP, 1),
                new BounceInput(new Vec(4, 0.25), UP, 1),
                new BounceInput(new Vec(4, -0.25), UP, 1),
                new BounceInput(Vec.ZERO, UP, 1),
                new BounceInput(down, Vec.ZERO, 1));
    }

    @Override
    public BounceInput randomCase(SeededRandom random) {
        Vec velocity = new Vec(random.nextInt(-9, 10), random.nextInt(-9, 10));
        Vec normal = new Vec(random.nextInt(-4, 5), random.nextInt(-4, 5));
        return new BounceInput(velocity, normal, random.nextInt(11) / 10.0);
    }

    /** A wall stays a wall, so that the diagram has something to show. */
    @Override
    public List<BounceInput> simpler(BounceInput input) {
        Vec velocity = input.velocity();
        Vec normal = input.normal();
        double restitution = input.restitution();
        return new Simpler<BounceInput>()
                .also(restitution == 1 ? List.of() : List.of(new BounceInput(velocity, normal, 1)))
                .vector(normal, rounder -> new BounceInput(velocity, rounder, restitution))
                .where(other -> other.normal().isZero() == normal.isZero());
    }

    @Override
    public Optional<Text> difference(BounceInput input, Vec answer, Vec right) {
        boolean bounces = input.isChangedBy(right);
        return new Differences()
                .require(
                        !answer.isFinite() || Differences.near(answer, right) || bounces == input.isChangedBy(answer),
                        () -> BounceTopic.TOPIC.text("exercise.verdict", bounces))
                .vector(BounceTopic.TOPIC.text("exercise.velocity"), answer, right)
                .first();
    }
}

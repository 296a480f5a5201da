package glassroom.chapters.bullets.bounce;

import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** The bounce off a wall, for a learner to write. */
public final class BounceExercise implements Exercise<BounceInput, Vec, BounceExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        Vec bounce(Vec velocity, Vec normal, double restitution);
    }

    static final BounceExercise EXERCISE = new BounceExercise();

    private BounceExercise() {}

    @Override
    public Topic<BounceInput, Vec> topic() {
        return BounceTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of();
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("bounce"));
    }

    @Override
    public Vec answer(Methods code, BounceInput input, Tracing tracing) {
        return code.bounce(input.velocity(), input.normal(), input.restitution());
    }

    @Override
    public Vec noAnswer(BounceInput input) {
        return input.velocity();
    }

    @Override
    public Optional<Judge<BounceInput, Vec, Methods>> judge() {
        return Optional.of(new BounceJudge());
    }
}

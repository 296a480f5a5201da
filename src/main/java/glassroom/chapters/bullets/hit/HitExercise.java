package glassroom.chapters.bullets.hit;

import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The sweep of one circle against another, for a learner to write. */
public final class HitExercise implements Exercise<HitInput, OptionalDouble, HitExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        double sweep(Vec bullet, double bulletRadius, Vec move, Vec ship, double shipRadius);
    }

    static final HitExercise EXERCISE = new HitExercise();

    private HitExercise() {}

    @Override
    public Topic<HitInput, OptionalDouble> topic() {
        return HitTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("sweep"));
    }

    @Override
    public OptionalDouble answer(Methods code, HitInput input, Tracing tracing) {
        double time = code.sweep(input.a(), input.ra(), input.move(), input.b(), input.rb());
        return time < 0 ? OptionalDouble.empty() : OptionalDouble.of(time + 0.0);
    }

    @Override
    public OptionalDouble noAnswer(HitInput input) {
        return OptionalDouble.empty();
    }

    @Override
    public Optional<Judge<HitInput, OptionalDouble, Methods>> judge() {
        return Optional.of(new HitJudge());
    }
}

package glassroom.chapters.bullets.pattern;

import glassroom.algo.bullets.Barrage.Colour;
import glassroom.algo.bullets.Barrage.Shot;
import glassroom.algo.bullets.Barrage.Size;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** A bullet pattern, for a learner to write. */
public final class PatternExercise implements Exercise<PatternInput, Salvo, PatternExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        List<Shot> fire(int tick, Vec emitter, Vec ship);
    }

    static final PatternExercise EXERCISE = new PatternExercise();

    private PatternExercise() {}

    @Override
    public Topic<PatternInput, Salvo> topic() {
        return PatternTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Shot.class, Size.class, Colour.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("fire"));
    }

    @Override
    public Salvo answer(Methods code, PatternInput input, Tracing tracing) {
        return Salvo.of(code.fire(input.tick(), input.emitter(), input.ship()));
    }

    @Override
    public Salvo noAnswer(PatternInput input) {
        return Salvo.NONE;
    }

    @Override
    public Optional<Judge<PatternInput, Salvo, Methods>> judge() {
        return Optional.empty();
    }
}

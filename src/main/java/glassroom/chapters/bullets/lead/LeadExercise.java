package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** Leading a ship, for a learner to write. */
public final class LeadExercise implements Exercise<LeadInput, Intercept, LeadExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        Intercept intercept(Vec from, Vec to, Vec velocity, double speed);
    }

    static final LeadExercise EXERCISE = new LeadExercise();

    private LeadExercise() {}

    @Override
    public Topic<LeadInput, Intercept> topic() {
        return LeadTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Intercept.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("intercept", "meetingTime"));
    }

    @Override
    public Intercept answer(Methods code, LeadInput input, Tracing tracing) {
        return code.intercept(input.from(), input.to(), input.velocity(), input.speed());
    }

    @Override
    public Intercept noAnswer(LeadInput input) {
        return new Intercept(false, 0, input.to());
    }

    @Override
    public Optional<Judge<LeadInput, Intercept, Methods>> judge() {
        return Optional.of(new LeadJudge());
    }
}

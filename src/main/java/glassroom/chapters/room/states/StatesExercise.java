package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import java.util.List;
import java.util.Optional;

/** The enemy's state machine, for a learner to write. */
public final class StatesExercise implements Exercise<StatesInput, List<State>, StatesExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        State next(State state, double distance, boolean sees, Ranges ranges);
    }

    static final StatesExercise EXERCISE = new StatesExercise();

    private StatesExercise() {}

    @Override
    public Topic<StatesInput, List<State>> topic() {
        return StatesTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(State.class, Ranges.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("next"));
    }

    @Override
    public List<State> answer(Methods code, StatesInput input, Tracing tracing) {
        return input.states((state, distance) -> code.next(state, distance, input.sees(), input.ranges()));
    }

    @Override
    public List<State> noAnswer(StatesInput input) {
        return input.states((state, distance) -> state);
    }

    @Override
    public Optional<Judge<StatesInput, List<State>, Methods>> judge() {
        return Optional.of(new StatesJudge());
    }
}

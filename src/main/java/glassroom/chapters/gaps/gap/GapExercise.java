package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.FloorSensor;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.algo.gaps.JumpTuning;
import glassroom.algo.gaps.Jumper;
import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import java.util.List;
import java.util.Optional;

/** One tick of the gap jump, for a learner to write. */
public final class GapExercise implements Exercise<GapInput, JumpDecision, GapExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        JumpDecision decide(Jumper body, TileLevel level, JumpTuning tuning, JumpTimers before, double dt);
    }

    static final GapExercise EXERCISE = new GapExercise();

    private GapExercise() {}

    @Override
    public Topic<GapInput, JumpDecision> topic() {
        return GapTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(
                Jumper.class,
                TileLevel.class,
                JumpTuning.class,
                FloorSensor.class,
                JumpTimers.class,
                JumpDecision.class,
                JumpOutcome.class,
                FloorRay.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(
                new Rung("ray", List.of("aim"), List.of("decide")),
                new Rung("floor", List.of("hitsFloor"), List.of("decide")),
                Rung.whole("decide").giving("aim", "hitsFloor", "jumpAfter"));
    }

    @Override
    public JumpDecision answer(Methods code, GapInput input, Tracing tracing) {
        JumpDecision decision =
                code.decide(input.jumper(), input.level(), input.tuning(), input.timers(), Game.TICK_SECONDS);
        // Code may aim its ray before the guards. The diagram would take that for a ray that found no floor.
        return switch (decision.outcome()) {
            case WAITING, COOLING, AIRBORNE, STILL -> new JumpDecision(decision.outcome(), decision.timers(), null);
            case FLOOR, DELAYED, DROPPED, DRY_RUN, JUMP -> decision;
        };
    }

    @Override
    public JumpDecision noAnswer(GapInput input) {
        return new JumpDecision(JumpOutcome.WAITING, input.timers(), null);
    }

    @Override
    public Optional<Judge<GapInput, JumpDecision, Methods>> judge() {
        return Optional.of(new GapJudge());
    }
}

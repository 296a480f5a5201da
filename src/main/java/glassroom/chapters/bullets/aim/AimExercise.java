package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.AimedShot;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** An aimed fan of bullets, for a learner to write. */
public final class AimExercise implements Exercise<AimInput, List<AimedShot>, AimExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        List<AimedShot> fan(Vec from, Vec to, double speed, int count, double arc);
    }

    static final AimExercise EXERCISE = new AimExercise();

    /** The history keeps each answer whole, and the command line prints it. */
    private static final int MOST_SHOTS = 10_000;

    private AimExercise() {}

    @Override
    public Topic<AimInput, List<AimedShot>> topic() {
        return AimTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(AimedShot.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("headingTo", "shoot", "fan"));
    }

    @Override
    public List<AimedShot> answer(Methods code, AimInput input, Tracing tracing) {
        List<AimedShot> shots = code.fan(input.from(), input.to(), input.speed(), input.count(), input.arc());
        if (shots.size() > MOST_SHOTS) {
            throw new UnusableAnswer(topic().text("exercise.tooMany", shots.size(), input.count()));
        }
        return shots;
    }

    @Override
    public List<AimedShot> noAnswer(AimInput input) {
        return List.of();
    }

    @Override
    public Optional<Judge<AimInput, List<AimedShot>, Methods>> judge() {
        return Optional.of(new AimJudge());
    }
}

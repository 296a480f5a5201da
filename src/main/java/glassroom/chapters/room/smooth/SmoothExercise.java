package glassroom.chapters.room.smooth;

import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Pulling a path straight, for a learner to write. */
public final class SmoothExercise implements Exercise<SmoothInput, List<Vec>, SmoothExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        List<Vec> smooth(List<Vec> path, double radius, Grid walls, double size);
    }

    static final SmoothExercise EXERCISE = new SmoothExercise();

    /** Beyond the largest map of the largest cells. */
    private static final double FARTHEST_PX = 1e8;

    private SmoothExercise() {}

    @Override
    public Topic<SmoothInput, List<Vec>> topic() {
        return SmoothTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Rung> rungs() {
        return List.of(
                new Rung("clear", List.of("isClear"), List.of("smooth", "wallsNear", "gap")),
                Rung.whole("smooth").giving("isClear"));
    }

    @Override
    public List<Vec> answer(Methods code, SmoothInput input, Tracing tracing) {
        List<Vec> answer = code.smooth(new ArrayList<>(input.path()), input.radius(), input.walls(), input.cellSize());
        if (!answer.stream().allMatch(point -> point.length() <= FARTHEST_PX)) {
            throw new UnusableAnswer(Text.of("smooth.exercise.unusable"));
        }
        return answer;
    }

    /** The path stays as it was. */
    @Override
    public List<Vec> noAnswer(SmoothInput input) {
        return input.path();
    }

    @Override
    public Optional<Judge<SmoothInput, List<Vec>, Methods>> judge() {
        return Optional.of(new SmoothJudge());
    }
}

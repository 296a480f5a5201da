package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.AnsweredWell;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Clearing full rows, for a learner to write. */
public final class LinesExercise implements Exercise<LinesInput, ClearResult, LinesExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        ClearResult scan(Well well);
    }

    static final LinesExercise EXERCISE = new LinesExercise();

    private LinesExercise() {}

    @Override
    public Topic<LinesInput, ClearResult> topic() {
        return LinesTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Optional<Judge<LinesInput, ClearResult, Methods>> judge() {
        return Optional.of(LinesJudge.JUDGE);
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Well.class, ClearResult.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("scan"));
    }

    /** The cleared rows are put in our order, from the bottom up. */
    @Override
    public ClearResult answer(Methods code, LinesInput input, Tracing tracing) {
        ClearResult result = code.scan(input.well());
        Well well = AnsweredWell.usable(result.well());
        require(
                result.cleared().size() <= Well.HEIGHT,
                "count",
                result.cleared().size());
        result.cleared().forEach(y -> require(y >= 0 && y < Well.HEIGHT, "row", y));
        return new ClearResult(
                well,
                result.cleared().stream().sorted(Comparator.reverseOrder()).toList(),
                result.score());
    }

    private void require(boolean holds, String what, Object... values) {
        if (!holds) {
            throw new UnusableAnswer(topic().text("exercise.unusable." + what, values));
        }
    }

    @Override
    public ClearResult noAnswer(LinesInput input) {
        return new ClearResult(input.well(), List.of(), 0);
    }
}

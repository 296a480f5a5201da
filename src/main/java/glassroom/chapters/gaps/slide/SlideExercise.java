package glassroom.chapters.gaps.slide;

import glassroom.algo.gaps.SlideResult;
import glassroom.algo.gaps.TileLevel;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/** One move against the tiles, for a learner to write. */
public final class SlideExercise implements Exercise<SlideInput, SlideResult, SlideExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        SlideResult slide(Box box, Vec move, TileLevel level);
    }

    static final SlideExercise EXERCISE = new SlideExercise();

    private SlideExercise() {}

    @Override
    public Topic<SlideInput, SlideResult> topic() {
        return SlideTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public List<Class<?>> types() {
        return List.of(TileLevel.class, SlideResult.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(
                new Rung("stop", List.of("stopAt"), List.of("slide")),
                Rung.whole("slide").giving("firstContact", "stopAt", "tilesIn"));
    }

    /** A body must be somewhere, for the game to draw it and to move it again. */
    @Override
    public SlideResult answer(Methods code, SlideInput input, Tracing tracing) {
        SlideResult result = code.slide(input.box(), input.move(), input.level());
        if (!result.position().isFinite() || result.position().length() > 10 * Type.FARTHEST) {
            throw new UnusableAnswer(topic().text("exercise.nowhere"));
        }
        return result;
    }

    @Override
    public SlideResult noAnswer(SlideInput input) {
        return new SlideResult(input.at(), false, false);
    }

    @Override
    public Optional<Judge<SlideInput, SlideResult, Methods>> judge() {
        return Optional.of(new SlideJudge());
    }
}

package glassroom.lesson;

import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.LineTrace;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A topic whose runs are short enough to keep every step. */
public interface ShortTopic<I, O> extends Topic<I, O> {
    /** One sentence on how a run ends. */
    Text summary(I input, O output);

    /** The same, for a topic whose sentence also tells of further calls or of settings that only its diagram reads. */
    default Text summary(Moment<I, O> moment) {
        return summary(moment.input(), moment.output());
    }

    /** The diagram at a moment, whose step has come in as far as {@code progress} says, from 0 to 1. */
    Picture picture(Moment<I, O> moment, double progress);

    /** What to ask a learner at this moment: at most one question of each level. A problem asks all three levels. */
    List<Question> questions(Moment<I, O> moment);

    @Override
    default Run run(Setup setup, Implementations implementations) {
        Calls calls = new Calls(implementations, setup, List.of());
        I input = input(setup);
        List<Step> steps = new ArrayList<>();
        O output = calls.answer(this, input, steps::add);
        Optional<O> ghost = calls.isReference(this) ? Optional.empty() : Optional.of(Calls.reference(this, input));
        LineTrace lines = new LineTrace(
                setup.pitfalls(), probe -> implementations.of(this).run(input, probe));
        return new ShortRun<>(
                this, new Moment<>(setup, implementations, input, output, ghost, List.copyOf(steps), 0), lines);
    }

    @Override
    default Picture picture(Setup setup, O output) {
        I input = input(setup);
        Optional<O> ghost = Optional.of(Calls.reference(this, input)).filter(right -> !right.equals(output));
        return picture(new Moment<>(setup, Implementations.OURS, input, output, ghost, List.of(), -1), 1);
    }
}

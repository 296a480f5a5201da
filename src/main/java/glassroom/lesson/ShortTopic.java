package glassroom.lesson;

import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Picture;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A topic whose runs are short enough to keep every step.
 *
 * @param <R> what its code works out
 */
public interface ShortTopic<R> extends Topic {
    /** Calls the taught code. If a pitfall can make that endless, call it through {@link Probe#finishesWithin}. */
    R compute(Setup setup, Probe probe);

    Values fields(R outcome);

    Text summary(R outcome);

    Picture picture(Moment<R> moment, double progress);

    /** What to ask a learner at this moment, if the next step decides something. */
    Optional<Question> question(Moment<R> moment);

    @Override
    default Values result(Setup setup, Probe probe) {
        return fields(compute(setup, probe));
    }

    @Override
    default Run run(Setup setup) {
        List<Step> steps = new ArrayList<>();
        R outcome = compute(setup, Probe.reporting(setup.pitfalls(), steps::add));
        Optional<R> ghost = setup.pitfalls().isEmpty()
                ? Optional.empty()
                : Optional.of(compute(setup.withoutPitfalls(), Probe.SILENT));
        return new ShortRun<>(this, new Moment<>(setup, List.copyOf(steps), 0, outcome, ghost));
    }
}

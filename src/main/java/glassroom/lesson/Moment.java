package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/**
 * A short run, paused just after one of its steps. It may have no steps, as when other code gave the output: it is then
 * at its end, and its diagram shows the input and the output alone.
 *
 * @param setup for the settings that only the diagram reads, and the pitfalls
 * @param ghost the right output, if the code that ran may have given another
 * @param index of the step, or -1 if there are none
 */
public record Moment<I, O>(
        Setup setup,
        Implementations implementations,
        I input,
        O output,
        Optional<O> ghost,
        List<Step> steps,
        int index) {
    /** For a diagram that runs the same code on other inputs too. */
    public Calls calls() {
        return new Calls(implementations, setup, List.of());
    }

    /** The current step. Ask only when {@link #isAt} says that there is one. */
    public Step step() {
        return steps.get(index);
    }

    /** The steps so far, the current one included. */
    public List<Step> past() {
        return steps.subList(0, index + 1);
    }

    /** The step that comes next. Only a question may look at it, and not at the last step. */
    public Step next() {
        return steps.get(index + 1);
    }

    /** Whether the run has ended, so that the diagram shows the output. */
    public boolean isLast() {
        return index == steps.size() - 1;
    }

    public boolean isAt(Enum<?>... labels) {
        return index >= 0 && step().is(labels);
    }

    /** The values of the latest step so far that has one of the labels. */
    public Optional<Values> latest(Enum<?>... labels) {
        for (int i = index; i >= 0; i--) {
            if (steps.get(i).is(labels)) {
                return Optional.of(steps.get(i).values());
            }
        }
        return Optional.empty();
    }

    public boolean reached(Enum<?>... labels) {
        return latest(labels).isPresent();
    }

    Moment<I, O> at(int newIndex) {
        return new Moment<>(setup, implementations, input, output, ghost, steps, newIndex);
    }
}

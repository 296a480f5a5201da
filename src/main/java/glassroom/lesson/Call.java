package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.function.Predicate;

/**
 * A game's call of a topic's code.
 *
 * @param deciding picks the step to show: the last that it accepts, or else the last of all
 */
public record Call(Topic topic, Setup inputs, Predicate<Step> deciding) {
    /** A call that its last step decides. */
    public static Call of(Topic topic, Setup inputs) {
        return new Call(topic, inputs, step -> true);
    }

    public int decidingStep(Run run) {
        for (int index = run.size() - 1; index >= 0; index--) {
            if (deciding.test(run.step(index))) {
                return index;
            }
        }
        return run.size() - 1;
    }
}

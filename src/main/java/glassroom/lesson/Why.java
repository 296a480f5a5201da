package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.function.Predicate;

/**
 * The call that caused something, and where in it.
 *
 * @param deciding picks the step to show: the last that it accepts, or else the last of all
 */
public record Why(Call<?, ?> call, Predicate<Step> deciding) {
    public Topic<?, ?> topic() {
        return call.topic();
    }

    public Setup setup() {
        return call.setup();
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

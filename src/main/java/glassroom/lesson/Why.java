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
        return run.lastStep(deciding);
    }
}

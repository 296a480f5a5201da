package glassroom.lesson.check;

import glassroom.lesson.code.Fault;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import glassroom.trace.Values;
import org.jspecify.annotations.Nullable;

/**
 * What came of checking a learner's code.
 *
 * @param cases how many were tried, the failing one included
 */
public record CheckResult(int cases, @Nullable Counterexample counterexample) {
    /**
     * A small case that the code gets wrong.
     *
     * @param setup opens it as the topic's diagram
     * @param answer with {@code right}, as the command line prints a result
     * @param pitfall one that the code behaves just like
     */
    public record Counterexample(
            Setup setup,
            Text difference,
            Values answer,
            Values right,
            @Nullable Fault fault,
            @Nullable Pitfall pitfall) {}

    public boolean passed() {
        return counterexample == null;
    }
}

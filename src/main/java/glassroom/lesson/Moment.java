package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/**
 * A short run, paused just after one of its steps.
 *
 * @param outcome how the whole run ends
 * @param ghost how it would end with no pitfall, if one is on
 */
public record Moment<R>(Setup setup, List<Step> steps, int index, R outcome, Optional<R> ghost) {
    public Step step() {
        return steps.get(index);
    }

    /** The steps so far, the current one included. */
    public List<Step> past() {
        return steps.subList(0, index + 1);
    }

    /** The step that comes next. Only a question may look at it, and none is asked at the last step. */
    public Step next() {
        return steps.get(index + 1);
    }

    public boolean isLast() {
        return index == steps.size() - 1;
    }

    public boolean isAt(String... labels) {
        return List.of(labels).contains(step().label());
    }

    /** The values of the latest step so far that has one of the labels. */
    public Optional<Values> latest(String... labels) {
        List<String> wanted = List.of(labels);
        for (int i = index; i >= 0; i--) {
            if (wanted.contains(steps.get(i).label())) {
                return Optional.of(steps.get(i).values());
            }
        }
        return Optional.empty();
    }

    public boolean reached(String... labels) {
        return latest(labels).isPresent();
    }

    Moment<R> at(int newIndex) {
        return new Moment<>(setup, steps, newIndex, outcome, ghost);
    }
}

package glassroom.playback;

import glassroom.lesson.Implementations;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Program;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Starters;
import glassroom.text.Language;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A learner's work on one topic's code.
 *
 * @param text as typed, whether it compiles or not
 * @param lastGood the latest version that compiled
 * @param isOn whether that runs in place of ours
 * @param rung the start from empty methods that it came from, whose hints it gets
 * @param hints how many of those have been asked for
 */
public record Draft(
        Topic<?, ?> topic,
        String text,
        @Nullable Program<?, ?> lastGood,
        boolean isOn,
        @Nullable Rung rung,
        int hints) {
    /** What runs, given these drafts. */
    public static Implementations running(List<Draft> drafts) {
        Implementations running = Implementations.OURS;
        for (Draft draft : drafts) {
            running = draft.isOn && draft.lastGood != null ? running.with(draft.lastGood) : running;
        }
        return running;
    }

    /** Whether the text is that of the last good version. */
    public boolean isCompiled() {
        return lastGood != null && lastGood.source().equals(text);
    }

    /** Whether the learner has changed it from every starter. */
    public boolean isOwnWork() {
        return Stream.of(Language.values())
                .noneMatch(language ->
                        new Starters(topic.exercise(), language).all().contains(text));
    }

    public Draft typed(String newText) {
        return new Draft(topic, newText, lastGood, isOn, rung, hints);
    }

    public Draft compiled(Program<?, ?> program) {
        return new Draft(topic, text, program, isOn, rung, hints);
    }

    public Draft switched(boolean on) {
        return new Draft(topic, text, lastGood, on, rung, hints);
    }

    Draft hinted() {
        return new Draft(topic, text, lastGood, isOn, rung, Math.min(hints + 1, Rung.HINTS));
    }
}

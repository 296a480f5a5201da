package glassroom.files.scenes;

import glassroom.lesson.Run;
import glassroom.playback.TopicState;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A scene stores its step as a number, and steps have been added to some topics since version 1. This finds the step that
 * such a number meant.
 */
final class AddedSteps {
    /** For each topic, the labels that version 1 lacked. All other steps still come in the same order. */
    private static final Map<String, Set<String>> SINCE_VERSION_1 = Map.of();

    private AddedSteps() {}

    static int renumbered(TopicState topicState, int step) {
        Set<String> added = SINCE_VERSION_1.get(topicState.topic().id());
        if (added == null) {
            return step;
        }
        Run run = topicState.topic().run(topicState.setup());
        return IntStream.range(0, run.size())
                .filter(index -> !added.contains(run.step(index).label()))
                .skip(step)
                .findFirst()
                .orElse(run.size() - 1);
    }
}

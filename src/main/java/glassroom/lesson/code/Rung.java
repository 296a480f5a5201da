package glassroom.lesson.code;

import glassroom.lesson.Topic;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A start from empty methods. Its messages are {@code TOPIC.exercise.ID}, and that with {@code .hint.N}.
 *
 * @param emptied the names of the methods to write
 * @param given the names of those that stay as we wrote them, with all that they use
 */
public record Rung(String id, List<String> emptied, List<String> given) {
    public static final String WHOLE = "whole";
    public static final int HINTS = 3;

    public static Rung whole(String... emptied) {
        return new Rung(WHOLE, List.of(emptied), List.of());
    }

    public Rung giving(String... methods) {
        return new Rung(id, emptied, List.of(methods));
    }

    public Text name(Topic<?, ?> topic) {
        return topic.text("exercise." + id);
    }

    /** From a nudge up to nearly the code. */
    public List<Text> hints(Topic<?, ?> topic) {
        return IntStream.rangeClosed(1, HINTS)
                .mapToObj(number -> topic.text("exercise." + id + ".hint." + number))
                .toList();
    }
}

package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.text.Text;

/**
 * A setup that makes one point. Its messages are {@code TOPIC.example.ID} and {@code TOPIC.example.ID.point}.
 *
 * @param assignments as typed on the command line, split by spaces
 * @param posesQuestion whether it opens at its start with {@code TOPIC.example.ID.question}, and tells its point only
 *     at its end
 */
public record Example(String id, String assignments, boolean posesQuestion) {
    public Example(String id, String assignments) {
        this(id, assignments, false);
    }

    public static Example posing(String id, String assignments) {
        return new Example(id, assignments, true);
    }

    public Setup setup(Topic<?, ?> topic) {
        return topic.read(assignments);
    }

    public Text name(Topic<?, ?> topic) {
        return topic.text("example." + id);
    }

    public Text point(Topic<?, ?> topic) {
        return topic.text("example." + id + ".point");
    }

    /** What to say until the run's end. */
    public Text opening(Topic<?, ?> topic) {
        return posesQuestion ? topic.text("example." + id + ".question") : point(topic);
    }
}

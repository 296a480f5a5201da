package glassroom.lesson;

import glassroom.lesson.settings.Setup;
import glassroom.text.Text;

/**
 * A setup that makes one point. Its messages are {@code TOPIC.example.ID} and {@code TOPIC.example.ID.point}.
 *
 * @param assignments as typed on the command line, split by spaces
 */
public record Example(String id, String assignments) {
    public Setup setup(Topic<?, ?> topic) {
        return topic.read(assignments);
    }

    public Text name(Topic<?, ?> topic) {
        return topic.text("example." + id);
    }

    public Text point(Topic<?, ?> topic) {
        return topic.text("example." + id + ".point");
    }
}

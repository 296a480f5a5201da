package glassroom.lesson;

import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import org.jspecify.annotations.Nullable;

/**
 * Something worth a mark on the timeline.
 *
 * @param key its message, which the facts fill in
 * @param why the call that decided it, if one did
 * @param ticksAgo how long before the event that call was made
 */
public record Event(
        String key, Values facts, Role role, @Nullable Why why, int ticksAgo) {
    /** An event that was decided at its own tick. */
    public Event(String key, Values facts, Role role, @Nullable Why why) {
        this(key, facts, role, why, 0);
    }

    public Text text() {
        return new Text.Message(key, facts.asMap());
    }
}

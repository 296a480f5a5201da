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
 * @param isRoutine whether it happens over and over with no help from the player, so that the window plays it down
 */
public record Event(
        String key, Values facts, Role role, @Nullable Why why, int ticksAgo, boolean isRoutine) {
    /** The key of the event that a learner's code was stopped, or threw. */
    public static final String FAULT = "code.event.fault";

    /** An event that was decided at its own tick. */
    public Event(String key, Values facts, Role role, @Nullable Why why) {
        this(key, facts, role, why, 0, false);
    }

    public Text text() {
        return new Text.Message(key, facts.asMap());
    }

    /** Whether it is the fault of a version of a learner's code that no longer runs. */
    public boolean isMendedIn(Implementations running) {
        return key.equals(FAULT)
                && why != null
                && running.program(why.topic())
                        .filter(code -> code.hashCode() == facts.number("version"))
                        .isEmpty();
    }
}

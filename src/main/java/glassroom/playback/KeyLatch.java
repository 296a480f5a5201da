package glassroom.playback;

import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import java.util.EnumSet;
import java.util.Set;

/** The keys that are down, with each short tap kept until a tick has read it. */
final class KeyLatch {
    private final Set<Key> down = EnumSet.noneOf(Key.class);
    private final Set<Key> unread = EnumSet.noneOf(Key.class);

    /** Returns false for the system's own key repeat. */
    boolean press(Key key) {
        boolean fresh = down.add(key);
        if (fresh) {
            unread.add(key);
        }
        return fresh;
    }

    void release(Key key) {
        down.remove(key);
    }

    void releaseAll() {
        down.clear();
    }

    Keys read() {
        Set<Key> held = EnumSet.copyOf(down);
        held.addAll(unread);
        Keys keys = new Keys(Set.copyOf(held), Set.copyOf(unread));
        unread.clear();
        return keys;
    }
}

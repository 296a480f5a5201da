package glassroom.lesson.input;

import glassroom.math.Vec;
import java.util.List;
import java.util.Set;

/**
 * The keyboard as one tick sees it.
 *
 * @param pressed those of the held keys that went down since the tick before
 */
public record Keys(Set<Key> held, Set<Key> pressed) {
    public static final Keys NONE = new Keys(Set.of(), Set.of());

    /** The keys as they go down. */
    public static Keys pressing(Key... keys) {
        Set<Key> down = Set.copyOf(List.of(keys));
        return new Keys(down, down);
    }

    public boolean holds(Key key) {
        return held.contains(key);
    }

    public boolean presses(Key key) {
        return pressed.contains(key);
    }

    /** The same keys a tick later. */
    public Keys stillHeld() {
        return pressed.isEmpty() ? this : new Keys(held, Set.of());
    }

    /** -1, 0 or 1 on each axis. */
    public Vec direction() {
        return new Vec(axis(Key.LEFT, Key.RIGHT), axis(Key.UP, Key.DOWN));
    }

    private int axis(Key less, Key more) {
        return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0);
    }
}

package glassroom.chapters.blocks.game;

import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;

/**
 * Sideways movement while a key is held: once at the press, and steadily after a delay.
 *
 * @param direction -1, 0 or 1
 * @param age ticks since that direction took over
 */
public record AutoRepeat(int direction, int age) {
    static final AutoRepeat IDLE = new AutoRepeat(0, 0);

    /** With both keys down, the later one wins. */
    AutoRepeat after(Keys keys) {
        if (keys.presses(Key.LEFT) != keys.presses(Key.RIGHT)) {
            return new AutoRepeat(keys.presses(Key.LEFT) ? -1 : 1, 0);
        }
        if (direction != 0 && keys.holds(direction < 0 ? Key.LEFT : Key.RIGHT)) {
            return new AutoRepeat(direction, age + 1);
        }
        return new AutoRepeat((int) keys.direction().x(), 0);
    }

    boolean fires(int delay, int interval) {
        return direction != 0 && (age == 0 || (age >= delay && (age - delay) % interval == 0));
    }
}

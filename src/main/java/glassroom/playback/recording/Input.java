package glassroom.playback.recording;

import glassroom.lesson.Implementations;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Setup;

/** Everything that can reach a game from outside. Recording these is enough to play it again. */
public sealed interface Input {
    /** The keyboard, as the next tick will see it. */
    record Keyboard(Keys keys) implements Input {}

    record Touch(Gesture gesture) implements Input {}

    record Change(Setup setup) implements Input {}

    record Restart() implements Input {}

    /**
     * The code that runs from here on.
     *
     * @param restarts whether the game begins again with it
     */
    record Code(Implementations implementations, boolean restarts) implements Input {
        public Code(Implementations implementations) {
            this(implementations, false);
        }
    }
}

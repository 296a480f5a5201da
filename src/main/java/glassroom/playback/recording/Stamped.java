package glassroom.playback.recording;

import glassroom.lesson.Game;

/** An input or an event, with the tick at which it happened. */
public record Stamped<T>(int tick, T what) {
    public double seconds() {
        return tick * Game.TICK_SECONDS;
    }
}

package glassroom.chapters.bullets;

import glassroom.algo.bullets.Disc;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
import org.jspecify.annotations.Nullable;

/**
 * How the ship has fared.
 *
 * @param grazedAt the clock of the latest graze
 */
record Score(int hits, int grazes, int grazedAt, @Nullable Strike strike) {
    static final Score NONE = new Score(0, 0, -Wave.TICKS, null);

    /** How long nothing can harm the ship after a hit. */
    static final int SHIELD_TICKS = 2 * Game.TICKS_PER_SECOND;

    /**
     * The latest hit, with the call that found it.
     *
     * @param bullet null if it was a laser
     */
    record Strike(int clock, @Nullable Disc bullet, Topic<?, ?> topic, Setup inputs) {}

    boolean isShielded(int clock) {
        return strike != null && clock - strike.clock() < SHIELD_TICKS;
    }

    Score struck(Strike latest) {
        return new Score(hits + 1, grazes, grazedAt, latest);
    }

    Score grazed(int more, int clock) {
        return more == 0 ? this : new Score(hits, grazes + more, clock, strike);
    }
}

package glassroom.chapters.bullets.game;

import glassroom.lesson.Game;
import glassroom.math.Vec;
import org.jspecify.annotations.Nullable;

/**
 * How the ship has fared.
 *
 * @param grazedAt the clock of the latest graze
 */
public record ShipScore(
        int hits,
        int grazes,
        int grazedAt,
        @Nullable Strike strike,
        @Nullable Mistake mistake) {
    static final ShipScore NONE = new ShipScore(0, 0, -Wave.TICKS, null, null);

    /** How long nothing can harm the ship after a hit. */
    static final int SHIELD_TICKS = 2 * Game.TICKS_PER_SECOND;

    /**
     * The latest hit.
     *
     * @param bullet null if it was a laser
     */
    public record Strike(int clock, @Nullable Disc bullet) {}

    /**
     * The latest wrong verdict of the code in use, which only its ghost shows.
     *
     * @param ship where the ship was then
     * @param bullet null if it was a laser
     */
    public record Mistake(
            int clock,
            boolean shouldHit,
            Vec ship,
            @Nullable Disc bullet) {}

    public boolean isShielded(int clock) {
        return strike != null && clock - strike.clock() < SHIELD_TICKS;
    }

    /** Whether a bullet hit the ship at this very tick. */
    boolean isShotAt(int clock) {
        return strike != null && strike.clock() == clock && strike.bullet() != null;
    }

    /** Whether a laser hit the ship at this very tick. */
    boolean isBurntAt(int clock) {
        return strike != null && strike.clock() == clock && strike.bullet() == null;
    }

    ShipScore struck(Strike latest) {
        return new ShipScore(hits + 1, grazes, grazedAt, latest, mistake);
    }

    ShipScore grazed(int more, int clock) {
        return more == 0 ? this : new ShipScore(hits, grazes + more, clock, strike, mistake);
    }

    ShipScore misjudged(Mistake latest) {
        return new ShipScore(hits, grazes, grazedAt, strike, latest);
    }
}

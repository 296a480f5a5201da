package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.bounce.BounceInput;
import glassroom.chapters.bullets.bounce.BounceTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;

/**
 * A bullet's straight flight since its latest bounce. Its place and velocity are plain numbers, because every tick
 * reads those of thousands.
 *
 * @param since the clock at which it was at (x, y)
 * @param cause the call that began it, or the first wrong one of a bullet that has stayed in the wall since
 * @param causedAt the clock of that call
 * @param isWrong whether that call gave a wrong velocity
 * @param pitfalls those of that call
 * @param meetings how often the bullet has come to a wall
 * @param metAt the clock of the latest of those
 * @param hasGhost whether a ghost has left the bullet, after a wrong bounce
 */
record Leg(
        int since,
        double x,
        double y,
        double stepX,
        double stepY,
        BounceInput cause,
        int causedAt,
        boolean isWrong,
        Setup pitfalls,
        int meetings,
        int metAt,
        boolean hasGhost) {
    /** With its cause. */
    static final long BYTES = 168;

    /** The same flight, after coming to a wall that lets it through. */
    Leg passingThrough() {
        return new Leg(since, x, y, stepX, stepY, cause, causedAt, isWrong, pitfalls, meetings + 1, metAt, hasGhost);
    }

    Why why(Calls calls) {
        return calls.remake(BounceTopic.TOPIC, cause, pitfalls).why();
    }
}

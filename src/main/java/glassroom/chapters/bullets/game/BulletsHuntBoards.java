package glassroom.chapters.bullets.game;

import glassroom.lesson.HuntBoard;
import java.util.List;

/** There are several, because only fast bullets can skip over the ship and only slow ones miss their fractions. */
final class BulletsHuntBoards {
    private static final String SANDBOX = "mode=sandbox aimed=true spin=0 lasers=3 ";

    /** Both bullets of a volley pass through the ship's edge, between two ticks. */
    private static final String FAST = SANDBOX + "count=2 arc=6 speed=40 interval=45 shipRadius=10 laserLength=110";

    /** The bullets and the lasers' tips pass just clear of the ship where it starts. */
    private static final String SLOW =
            SANDBOX + "count=4 arc=60 speed=2.4 interval=60 shipRadius=16 bulletRadius=8 laserLength=133";

    /** The bullets are only a little faster than the ship, so they must be aimed far ahead of it. */
    private static final String LEADING = "mode=sandbox lead=true count=1 speed=4.5 interval=20 shipRadius=8";

    /** A soft bounce leaves many bullets in the wall for another tick. */
    private static final String BOUNCING =
            "mode=sandbox bounce=true restitution=0.5 count=9 speed=4 interval=30 bulletRadius=6";

    private BulletsHuntBoards() {}

    static List<HuntBoard> of(BulletsGame game) {
        return List.of(
                HuntBoard.of(game, game.read(FAST), "no-sweep", "unsquared", "plain-atan", "upright-box"),
                HuntBoard.of(
                        game,
                        game.read(SLOW),
                        "unsquared",
                        "truncate",
                        "plain-atan",
                        "box-corners",
                        "upright-box",
                        "degrees-as-radians",
                        "swapped-sin-cos"),
                HuntBoard.of(game, game.read(LEADING), "no-lead", "one-guess", "plain-atan"),
                HuntBoard.of(game, game.read(BOUNCING), "raw-normal", "bounce-twice"));
    }
}

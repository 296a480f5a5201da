package glassroom.chapters.bullets.game;

import glassroom.lesson.Game;
import java.util.List;

/** The patterns of a fight, in the order that they come round. */
public enum Wave {
    RINGS(true),
    SPIRALS(false),
    AIMED(true),
    FANS(true),
    LASERS(false);

    public static final int TICKS = 7 * Game.TICKS_PER_SECOND;

    private static final List<Wave> ORDER = List.of(values());

    private final boolean sways;

    Wave(boolean sways) {
        this.sways = sways;
    }

    /** The wave that comes this many after it. */
    Wave after(int waves) {
        return ORDER.get((ORDER.indexOf(this) + waves) % ORDER.size());
    }

    /** Whether the emitter moves from side to side. */
    boolean sways() {
        return sways;
    }
}

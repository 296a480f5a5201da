package glassroom.chapters.bullets;

import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.text.Text;
import java.util.List;

/** The patterns of a fight, in the order that they come round. */
enum Wave {
    RINGS(true),
    SPIRALS(false),
    AIMED(true),
    FANS(true),
    LASERS(false);

    static final int TICKS = 7 * Game.TICKS_PER_SECOND;

    private static final List<Wave> ORDER = List.of(values());

    private final boolean sways;

    Wave(boolean sways) {
        this.sways = sways;
    }

    static Wave at(int clock, Setup setup) {
        return ORDER.get((ORDER.indexOf(setup.get(BulletsSettings.WAVE)) + clock / TICKS) % ORDER.size());
    }

    /** Whether the emitter moves from side to side. */
    boolean sways() {
        return sways;
    }

    Text title() {
        return BulletsSettings.WAVE.title(this);
    }
}

package glassroom.chapters.gaps;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Timers;
import glassroom.chapters.gaps.gap.GapSettings;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.Event;
import glassroom.lesson.Old;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.picture.Role;
import glassroom.trace.Values;

/** All that an actor's gap jump was given at one tick, so that the topic can repeat the call. */
record Check(Kind kind, int tick, Body body, Timers timers, Level level, Setup setup) {
    Setup inputs() {
        boolean dryRun = GapsSettings.tuning(kind, setup).dryRun();
        Setup inputs =
                GapSettings.of(kind, body, timers, level, GapsSettings.of(kind).rig(), setup, dryRun);
        return wasMade() ? inputs : GapSettings.imagined(inputs);
    }

    boolean wasMade() {
        return setup.get(GapsSettings.of(kind).gapJump());
    }

    /** An event that this check decided, at this tick or an earlier one. */
    Event event(String name, Role role, int now) {
        Why why = Old.why(GapTopic.TOPIC, inputs());
        return new Event("gaps.event." + name, facts(), role, why, now - tick);
    }

    /** An event of this tick in which the gap jump had no say. */
    Event unexplained(String name, Role role) {
        return new Event("gaps.event." + name, facts(), role, null);
    }

    private Values facts() {
        return Values.of("actor", kind.title())
                .and("attached", wasMade())
                .and("x", body.position().x());
    }
}

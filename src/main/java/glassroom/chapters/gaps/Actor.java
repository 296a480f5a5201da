package glassroom.chapters.gaps;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Timers;
import glassroom.chapters.gaps.gap.Floors;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/**
 * One actor between two ticks.
 *
 * @param latest what its gap jump was last given
 * @param deciding the check to blame if it falls now
 * @param since the tick at which it last appeared at its start
 */
record Actor(Kind kind, Body body, Timers timers, Check latest, Check deciding, int since) {
    static Actor atStart(Kind kind, int tick, Setup setup) {
        Outfit outfit = GapsSettings.of(kind);
        Level level = GapsSettings.tiles(setup);
        Vec start = setup.get(outfit.start());
        Body.Build build = outfit.rig().build(kind, setup);
        Body body = Floors.dropped(new Body(build, start, Vec.ZERO, 1, false, false), start, level);
        Check check = new Check(kind, tick, body, Timers.IDLE, level, setup);
        return new Actor(kind, body, Timers.IDLE, check, check, tick);
    }

    Actor with(Body moved) {
        return new Actor(kind, moved, timers, latest, deciding, since);
    }

    /** As the user left it by dragging it or by changing the level, so that the diagram shows it at once. */
    Actor placed(Body moved, int tick, Level level, Setup setup) {
        if (moved.equals(body)) {
            Check again =
                    new Check(kind, latest.tick(), latest.body().rebuilt(body.build()), latest.timers(), level, setup);
            return new Actor(kind, body, timers, again, deciding, since);
        }
        Check check = new Check(kind, tick, moved, timers, level, setup);
        return new Actor(kind, moved, timers, check, check, since);
    }
}

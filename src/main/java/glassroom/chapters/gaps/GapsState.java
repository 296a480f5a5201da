package glassroom.chapters.gaps;

import glassroom.algo.gaps.Level;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import java.util.List;
import java.util.Optional;

/**
 * The platformer between two ticks.
 *
 * @param actors in the order of {@link Kind}
 * @param steer the way that the keys pointed at the last tick
 * @param finish the player's latest arrival at the goal
 */
public record GapsState(int tick, List<Actor> actors, int steer, Selection selection, Optional<Finish> finish) {
    /** A node of the tree: an actor, or its gap jump. */
    record Selection(Kind kind, boolean gapJump) {}

    record Finish(int tick, double seconds) {}

    Actor actor(Kind kind) {
        return actors.get(Kind.ALL.indexOf(kind));
    }

    Actor selected() {
        return actor(selection.kind);
    }

    /** The level as an actor meets it: all but the platform itself can stand on the platform. */
    Level levelFor(Kind kind, Setup setup) {
        List<Box> decks = kind == Kind.PLATFORM
                ? List.of()
                : List.of(actor(Kind.PLATFORM).body().box());
        return new Level(setup.get(GapsSettings.GRID), decks);
    }

    GapsState with(Actor changed) {
        List<Actor> all = actors.stream()
                .map(actor -> actor.kind() == changed.kind() ? changed : actor)
                .toList();
        return new GapsState(tick, all, steer, selection, finish);
    }

    GapsState selecting(Kind kind, boolean gapJump) {
        return new GapsState(tick, actors, steer, new Selection(kind, gapJump), finish);
    }
}

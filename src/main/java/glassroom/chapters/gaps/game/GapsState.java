package glassroom.chapters.gaps.game;

import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import java.util.List;
import java.util.Optional;

/**
 * The platformer between two ticks.
 *
 * @param actors in the order of {@link ActorKind}
 * @param steer the way that the keys pointed at the last tick
 * @param finish the player's latest arrival at the goal
 */
public record GapsState(
        int tick, List<Actor> actors, int steer, Selection selection, Optional<Finish> finish, JumpKey jumpKey) {
    /** A node of the tree: an actor, or its gap jump. */
    public record Selection(ActorKind kind, boolean gapJump) {}

    public record Finish(int tick, double seconds) {}

    public Actor actor(ActorKind kind) {
        return actors.get(ActorKind.ALL.indexOf(kind));
    }

    public Actor selected() {
        return actor(selection.kind);
    }

    /** The level as an actor meets it: all but the platform itself can stand on the platform. */
    public TileLevel levelFor(ActorKind kind, Setup setup) {
        List<Box> platforms = kind == ActorKind.PLATFORM
                ? List.of()
                : List.of(actor(ActorKind.PLATFORM).body().box());
        return new TileLevel(setup.get(GapsSettings.GRID), platforms);
    }

    GapsState with(Actor changed) {
        List<Actor> all = actors.stream()
                .map(actor -> actor.kind() == changed.kind() ? changed : actor)
                .toList();
        return new GapsState(tick, all, steer, selection, finish, jumpKey);
    }

    GapsState selecting(ActorKind kind, boolean gapJump) {
        return new GapsState(tick, actors, steer, new Selection(kind, gapJump), finish, jumpKey);
    }

    GapsState with(JumpKey key) {
        return new GapsState(tick, actors, steer, selection, finish, key);
    }
}

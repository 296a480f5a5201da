package glassroom.chapters.gaps;

import static glassroom.lesson.Game.TICK_SECONDS;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Component;
import glassroom.algo.gaps.GapJump;
import glassroom.algo.gaps.GapJump.Signal;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Motion;
import glassroom.algo.gaps.Timers;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.lesson.Event;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One tick for any actor. Only the component that drives it differs: nothing here asks what kind it is. */
record ActorRules(int tick, Setup setup, Consumer<Event> events) {
    static final String JUMPED = "jumped";
    static final String BY_HAND = "by-hand";
    static final String FELL = "fell";

    /** How far out of the level an actor that will not come down goes before it is given up. */
    private static final double SKY_PX = 10 * Level.TILE_PX;

    Actor play(Actor actor, Component driver, Level level) {
        Kind kind = actor.kind();
        Outfit outfit = GapsSettings.of(kind);
        Probe probe = setup.silentProbe();
        List<Signal> signals = new ArrayList<>();
        boolean attached = setup.get(outfit.gapJump());
        GapJump gapJump =
                new GapJump(GapsSettings.tuning(kind, setup), attached ? actor.timers() : Timers.IDLE, signals::add);

        Body driven =
                driver.then(outfit.rig().edgeTurnIfAttached(setup)).update(actor.body(), level, TICK_SECONDS, probe);
        Body decided = attached ? gapJump.update(driven, level, TICK_SECONDS, probe) : driven;
        Body moved = Motion.move(decided, level, TICK_SECONDS);

        Check check = new Check(kind, tick, driven, actor.timers(), level, setup);
        if (actor.body().onFloor() && !driven.onFloor()) {
            events.accept(check.unexplained(BY_HAND, kind.role()));
        }
        // With no floor test, a falling body drops a jump at every tick. Only one that it had waited for is news.
        signals.stream()
                .filter(signal -> signal != Signal.DROPPED || actor.timers().isPending())
                .forEach(signal -> events.accept(
                        check.event(Names.of(signal), signal == Signal.JUMPED ? kind.role() : Role.MUTED, tick)));
        // A dry run's cooldown is not why an actor falls: the dry run is.
        boolean afterDryRun =
                GapsSettings.tuning(kind, setup).dryRun() && gapJump.timers().cooldown() > 0;
        boolean decides = !signals.isEmpty() || (actor.body().onFloor() && !afterDryRun);
        return keptInPlay(
                new Actor(kind, moved, gapJump.timers(), check, decides ? check : actor.deciding(), actor.since()),
                signals.contains(Signal.JUMPED));
    }

    private Actor keptInPlay(Actor actor, boolean jumped) {
        Body body = actor.body();
        Box bounds = GapsSettings.bounds(setup);
        boolean fell = body.box().y() > bounds.bottom();
        boolean weightless = body.build().gravity() == 0;
        boolean lost = (weightless || jumped) && !bounds.grown(SKY_PX).contains(body.position());
        if (fell || lost) {
            String away = weightless ? "drifted" : "flew";
            events.accept(actor.deciding().event(fell ? FELL : away, Role.BAD, tick));
            return Actor.atStart(actor.kind(), tick, setup);
        }
        return actor;
    }
}

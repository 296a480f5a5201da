package glassroom.chapters.gaps.gap;

import static glassroom.lesson.Game.TICK_SECONDS;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Component;
import glassroom.algo.gaps.GapJump;
import glassroom.algo.gaps.GapJump.Signal;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Motion;
import glassroom.algo.gaps.Timers;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A body that is played on in private with its real components, to see what they will do. */
final class Rehearsal {
    private static final int AIR_TICKS = 2 * Game.TICKS_PER_SECOND;

    private final List<Signal> signals = new ArrayList<>();
    private final List<Vec> trail = new ArrayList<>();
    private final GapJump gapJump;
    private final Component components;
    private final Probe probe;
    private Level level;
    private Body body;
    private @Nullable Box waking;

    Rehearsal(Setup setup) {
        gapJump = GapSettings.gapJump(setup, signals::add);
        components = GapSettings.RIG.edgeTurnIfAttached(setup).then(gapJump);
        probe = setup.silentProbe();
        level = GapSettings.level(setup);
        body = GapSettings.body(setup);
    }

    void decide() {
        Timers before = gapJump.timers();
        trail.add(body.position());
        body = components.update(body, level, TICK_SECONDS, probe);
        boolean woke = before.isPending() ? !isPending() : gapJump.timers().check() > before.check();
        if (woke && waking == null && !body.onFloor()) {
            waking = body.box();
        }
    }

    void move() {
        body = Motion.move(body, level, TICK_SECONDS);
    }

    /** Plays on until it lands. A deck will have moved away by then, so only tiles count. */
    void fly() {
        level = new Level(level.tiles(), List.of());
        move();
        for (int tick = 0; tick < AIR_TICKS && !body.onFloor(); tick++) {
            decide();
            move();
        }
        trail.add(body.position());
    }

    Body body() {
        return body;
    }

    Level level() {
        return level;
    }

    List<Vec> trail() {
        return List.copyOf(trail);
    }

    /** Where the body was when its delay or its check interval first ran out in the air. */
    Optional<Box> waking() {
        return Optional.ofNullable(waking);
    }

    boolean isPending() {
        return gapJump.timers().isPending();
    }

    boolean heard(Signal signal) {
        return signals.contains(signal);
    }

    int jumps() {
        return Collections.frequency(signals, Signal.JUMPED);
    }
}

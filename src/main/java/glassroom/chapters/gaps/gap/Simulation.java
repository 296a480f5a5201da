package glassroom.chapters.gaps.gap;

import static glassroom.lesson.Game.TICK_SECONDS;

import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.BodyMotion;
import glassroom.lesson.Game;
import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one body on from a decision, apart from the game, to see what its components will do. */
final class Simulation {
    private static final int AIR_TICKS = 2 * Game.TICKS_PER_SECOND;

    private final List<JumpOutcome> outcomes = new ArrayList<>();
    private final List<Vec> trail = new ArrayList<>();
    private final GapInput first;
    private final JumpDecision firstDecision;
    private final GapDecider decider;
    private JumpTimers timers;
    private TileLevel level;
    private Body body;
    private @Nullable Box atTimeout;

    Simulation(GapInput first, JumpDecision firstDecision, GapDecider decider) {
        this.first = first;
        this.firstDecision = firstDecision;
        this.decider = decider;
        timers = first.timers();
        level = first.level();
        body = first.body();
    }

    /** Runs the components for one tick. */
    void decide() {
        JumpTimers before = timers;
        trail.add(body.position());
        GapInput input = decider.afterEdgeTurn(first.later(body, level, timers));
        JumpDecision decision = outcomes.isEmpty() && input.equals(first) ? firstDecision : decider.decide(input);
        outcomes.add(decision.outcome());
        timers = decision.timers();
        body = input.bodyAfter(decision);
        boolean ranOut = before.delay() > 0 ? !isPending() : timers.check() > before.check();
        if (ranOut && atTimeout == null && !body.onFloor()) {
            atTimeout = body.box();
        }
    }

    void move() {
        body = BodyMotion.move(body, level, TICK_SECONDS, decider.mover()).body();
    }

    /** Plays on until it lands. A platform will have moved away by then, so only tiles count. */
    void fly() {
        level = new TileLevel(level.tiles(), List.of());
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

    TileLevel level() {
        return level;
    }

    List<Vec> trail() {
        return List.copyOf(trail);
    }

    /** Where the body was when its delay or its check interval first ran out in the air. */
    Optional<Box> atTimeout() {
        return Optional.ofNullable(atTimeout);
    }

    boolean isPending() {
        return timers.delay() > 0;
    }

    boolean had(JumpOutcome outcome) {
        return outcomes.contains(outcome);
    }

    int jumps() {
        return Collections.frequency(outcomes, JumpOutcome.JUMP);
    }
}

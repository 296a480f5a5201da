package glassroom.algo.gaps;

import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import org.jspecify.annotations.Nullable;

/** Decides when a body should jump over the gap ahead. The body does the moving. */
public final class GapJump {
    public enum Label {
        TICK,
        DUE,
        WAITING,
        CHECKING,
        COOLING,
        RESTED,
        AIRBORNE,
        GROUNDED,
        STILL,
        HEADING,
        AIM,
        FLOOR,
        GAP,
        DELAY,
        DROPPED,
        JUMP,
        // The steps of the edge turn, which the same topic shows.
        LOOK,
        SAFE,
        TURN
    }

    private GapJump() {}

    /** One tick: stops at the first guard that fails, or else jumps. */
    public static JumpDecision decide(
            Jumper body, TileLevel level, JumpTuning tuning, JumpTimers before, double dt, Probe probe) {
        JumpTimers timers = before.after(dt);
        probe.with("check", timers.check())
                .with("cooldown", timers.cooldown())
                .with("delay", timers.delay())
                .at(Label.TICK);
        if (before.delay() > 0 && timers.delay() == 0) {
            probe.with("due", true).at(Label.DUE);
            return jumpAfter(0, body, tuning, timers, null, probe); // A delay ran out.
        }
        if (timers.check() > 0) {
            probe.with("check", timers.check()).at(Label.WAITING);
            return new JumpDecision(JumpOutcome.WAITING, timers, null);
        }
        timers = timers.withCheck(tuning.interval());
        probe.with("check", timers.check()).at(Label.CHECKING);
        if (timers.cooldown() > 0) {
            probe.with("cooldown", timers.cooldown()).at(Label.COOLING);
            return new JumpDecision(JumpOutcome.COOLING, timers, null);
        }
        probe.with("cooldown", timers.cooldown()).at(Label.RESTED);
        if (!probe.pitfall("no-floor-check")) {
            if (!body.onFloor()) {
                probe.with("onFloor", false).at(Label.AIRBORNE);
                return new JumpDecision(JumpOutcome.AIRBORNE, timers, null);
            }
            probe.with("onFloor", true).at(Label.GROUNDED);
        }
        if (body.direction() == 0) {
            probe.with("direction", body.direction()).at(Label.STILL);
            return new JumpDecision(JumpOutcome.STILL, timers, null);
        }
        probe.with("direction", body.direction()).at(Label.HEADING);
        FloorRay ray = aim(body, tuning.sensor(), probe);
        probe.with("from", ray.from()).with("to", ray.to()).at(Label.AIM);
        if (hitsFloor(ray, level, tuning.sensor().mask())) {
            probe.with("mask", tuning.sensor().mask()).at(Label.FLOOR);
            return new JumpDecision(JumpOutcome.FLOOR, timers, ray);
        }
        probe.with("mask", tuning.sensor().mask()).at(Label.GAP);
        return jumpAfter(tuning.delay(), body, tuning, timers, ray, probe);
    }

    /** A ray that starts in front of the body and points down. */
    private static FloorRay aim(Jumper body, FloorSensor sensor, Probe probe) {
        Vec offset = sensor.offset();
        if (sensor.scalesWithBody()) {
            offset = offset.times(body.scale());
        }
        if (!probe.pitfall("unflipped-ray")) {
            // Heading left, the front is on the left.
            offset = new Vec(offset.x() * body.direction(), offset.y());
        }
        Vec from = body.centre().plus(offset);
        if (probe.pitfall("short-ray")) {
            return new FloorRay(from, new Vec(from.x(), body.feetY() - 2));
        } else {
            return new FloorRay(from, from.plus(0, sensor.length()));
        }
    }

    /** Whether the ray meets floor on one of the mask's layers. */
    private static boolean hitsFloor(FloorRay ray, TileLevel level, int mask) {
        // The ray is upright, so it stays in one column of tiles.
        Box span = Box.holding(ray.from(), ray.to());
        int column = TileLevel.index(span.x());
        int lastRow = TileLevel.index(span.bottom() + TileLevel.TOUCH_PX);
        for (int row = TileLevel.index(span.y()); row <= lastRow; row++) {
            if ((level.layer(column, row) & mask) != 0) {
                return true;
            }
        }
        // Moving platforms are on layer 1.
        if ((TileLevel.LAYER_1 & mask) != 0) {
            for (Box platform : level.platforms()) {
                if (platform.touches(ray.from(), ray.to())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Jumps now if the delay is 0, or else starts the delay. */
    private static JumpDecision jumpAfter(
            double delay, Jumper body, JumpTuning tuning, JumpTimers timers, @Nullable FloorRay ray, Probe probe) {
        if (delay > 0) {
            // A delay that is already running is not started again.
            if (timers.delay() == 0) {
                timers = timers.withDelay(delay);
            }
            probe.with("wasPending", timers.delay() != delay)
                    .with("delay", timers.delay())
                    .at(Label.DELAY);
            return new JumpDecision(JumpOutcome.DELAYED, timers, ray);
        }
        boolean tooLate = body.fallSpeed() > tuning.fallLimit();
        if (!probe.pitfall("no-floor-check")) {
            // The body may have left the floor during the delay.
            tooLate = tooLate || !body.onFloor();
        }
        if (tooLate) {
            probe.with("onFloor", body.onFloor())
                    .with("fallSpeed", body.fallSpeed())
                    .with("fallLimit", tuning.fallLimit())
                    .at(Label.DROPPED);
            return new JumpDecision(JumpOutcome.DROPPED, timers, ray);
        }
        timers = new JumpTimers(timers.check(), tuning.cooldown(), 0);
        // On JUMP, the body sets its y velocity to tuning.jumpSpeed().
        JumpOutcome outcome = tuning.dryRun() ? JumpOutcome.DRY_RUN : JumpOutcome.JUMP;
        probe.with("dryRun", tuning.dryRun())
                .with("jumpSpeed", tuning.jumpSpeed())
                .with("cooldown", timers.cooldown())
                .at(Label.JUMP);
        return new JumpDecision(outcome, timers, ray);
    }
}

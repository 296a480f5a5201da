package glassroom.chapters.gaps.gap;

import static glassroom.chapters.gaps.gap.GapSettings.BODY;

import glassroom.algo.gaps.FloorSensor;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.algo.gaps.JumpTuning;
import glassroom.algo.gaps.Jumper;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.gap.BodySettings.OffsetSpace;
import glassroom.chapters.gaps.physics.Body;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/**
 * One tick of a body's gap jump.
 *
 * @param edgeTurn whether the body has an edge turn too, which the forecast takes into account
 * @param shown the component whose steps a run reports. The output is the gap jump's either way
 */
public record GapInput(
        ActorKind kind,
        Body body,
        TileLevel level,
        JumpTimers timers,
        JumpTuning tuning,
        DirectionSource source,
        boolean edgeTurn,
        ShownComponent shown) {

    /** Other code may leave any number in a timer. It is kept to what a setting can hold, and NaN has run out. */
    public GapInput {
        timers = new JumpTimers(seconds(timers.check()), seconds(timers.cooldown()), seconds(timers.delay()));
    }

    private static double seconds(double timer) {
        return timer > 0 ? Math.min(timer, BodySettings.LONGEST_SECONDS) : 0;
    }

    static GapInput of(Setup setup) {
        ActorKind kind = setup.get(GapSettings.ACTOR);
        int facing = setup.get(GapSettings.DIRECTION);
        Vec velocity = new Vec(facing * setup.get(BODY.speed), setup.get(GapSettings.FALL_SPEED));
        Body body = new Body(
                BODY.build(kind, setup),
                setup.get(GapSettings.AT),
                velocity,
                facing,
                setup.get(GapSettings.ON_FLOOR),
                false);
        TileLevel level = new TileLevel(setup.get(GapSettings.GRID), setup.get(GapSettings.DECKS));
        JumpTimers timers = new JumpTimers(
                setup.get(GapSettings.CHECK_LEFT),
                setup.get(GapSettings.COOLDOWN_LEFT),
                setup.get(GapSettings.DELAY_LEFT));
        ShownComponent shown = setup.get(GapSettings.COMPONENT);
        boolean edgeTurn = setup.get(BODY.edgeTurn) || shown == ShownComponent.EDGE_TURN;
        return new GapInput(
                kind, body, level, timers, BODY.tuning(setup, false), setup.get(BODY.source), edgeTurn, shown);
    }

    Setup toSetup() {
        FloorSensor sensor = tuning.sensor();
        return Setup.DEFAULTS
                .with(BODY.offset, sensor.offset())
                .with(BODY.length, sensor.length())
                .with(BODY.interval, tuning.interval())
                .with(BODY.mask, sensor.mask())
                .with(BODY.jumpSpeed, tuning.jumpSpeed())
                .with(BODY.fallLimit, tuning.fallLimit())
                .with(BODY.delay, tuning.delay())
                .with(BODY.cooldown, tuning.cooldown())
                .with(BODY.source, source)
                .with(BODY.space, sensor.scalesWithBody() ? OffsetSpace.LOCAL : OffsetSpace.WORLD)
                .with(BODY.dryRun, tuning.dryRun())
                .with(BODY.gravity, body.build().gravity())
                .with(BODY.scale, body.build().scale())
                .with(BODY.edgeTurn, edgeTurn)
                .with(GapSettings.COMPONENT, shown)
                .with(BODY.speed, Math.abs(body.velocity().x()))
                .with(GapSettings.GRID, level.tiles())
                .with(GapSettings.DECKS, level.platforms())
                .with(GapSettings.ACTOR, kind)
                .with(GapSettings.AT, body.position())
                .with(GapSettings.DIRECTION, body.facing())
                .with(GapSettings.ON_FLOOR, body.onFloor())
                .with(GapSettings.FALL_SPEED, body.fallSpeed())
                .with(GapSettings.CHECK_LEFT, timers.check())
                .with(GapSettings.COOLDOWN_LEFT, timers.cooldown())
                .with(GapSettings.DELAY_LEFT, timers.delay());
    }

    /** The way to look: -1, 1, or 0 for neither. */
    public int direction() {
        return source.of(body);
    }

    Jumper jumper() {
        return new Jumper(
                body.position(), body.feet(), body.build().scale(), direction(), body.onFloor(), body.fallSpeed());
    }

    public GapInput with(Body other) {
        return new GapInput(kind, other, level, timers, tuning, source, edgeTurn, shown);
    }

    GapInput with(JumpTuning other) {
        return new GapInput(kind, body, level, timers, other, source, edgeTurn, shown);
    }

    public GapInput showing(ShownComponent other) {
        return new GapInput(kind, body, level, timers, tuning, source, edgeTurn, other);
    }

    /** The same body at a later tick. */
    GapInput later(Body moved, TileLevel newLevel, JumpTimers newTimers) {
        return new GapInput(kind, moved, newLevel, newTimers, tuning, source, edgeTurn, shown);
    }

    /** A tick at which every guard passes, so that the ray is cast to one side. With no side, it goes to the right. */
    GapInput lookingTo(int side) {
        Body standing = new Body(body.build(), body.position(), body.velocity(), body.facing(), true, false);
        DirectionSource way = side < 0 ? DirectionSource.LEFT : DirectionSource.RIGHT;
        return new GapInput(kind, standing, level, JumpTimers.IDLE, tuning, way, edgeTurn, ShownComponent.GAP_JUMP);
    }

    /** The body once it has acted on a decision. */
    public Body bodyAfter(JumpDecision decision) {
        return decision.outcome() == JumpOutcome.JUMP ? body.jumping(tuning.jumpSpeed()) : body;
    }

    /** The parabola of a jump from here, whether or not the body jumps. */
    Parabola jump() {
        return Parabola.ofFrontFoot(body.jumping(tuning.jumpSpeed()));
    }
}

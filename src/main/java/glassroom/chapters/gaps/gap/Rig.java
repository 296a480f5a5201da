package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Component;
import glassroom.algo.gaps.EdgeTurn;
import glassroom.algo.gaps.Feeler;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Tuning;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import java.util.List;
import java.util.function.ToIntFunction;

/** The settings of one body and its components. The topic has one set, and the game has one for each actor. */
public final class Rig {
    /** Where the direction to look in comes from. */
    public enum Source implements ToIntFunction<Body> {
        VELOCITY,
        FACING,
        LEFT,
        RIGHT;

        @Override
        public int applyAsInt(Body body) {
            return switch (this) {
                case VELOCITY -> body.direction();
                case FACING -> body.facing();
                case LEFT -> -1;
                case RIGHT -> 1;
            };
        }
    }

    /** What the offset is measured in. */
    public enum Space {
        LOCAL,
        WORLD
    }

    static final Type.Decimal SECONDS = new Type.Decimal(0, 60, 0, 1, 0.01);
    static final Type.Decimal LENGTH = new Type.Decimal(0, 2000, 0, 96, 1);
    static final double FASTEST = 5000;

    private static final Type<Integer> MASK = new Type.Choice<>(List.of(1, 2, 3, 0), String::valueOf);

    public final Setting<Vec> offset;
    public final Setting<Double> length;
    public final Setting<Double> interval;
    public final Setting<Integer> mask;
    public final Setting<Double> jumpSpeed;
    public final Setting<Double> fallLimit;
    public final Setting<Double> delay;
    public final Setting<Double> cooldown;
    public final Setting<Source> source;
    public final Setting<Space> space;
    public final Setting<Boolean> dryRun;
    public final Setting<Double> speed;
    public final Setting<Double> gravity;
    public final Setting<Double> scale;
    public final Setting<Boolean> edgeTurn;

    private final String owner;
    private final String prefix;

    /** With the prefix {@code walker}, the setting {@code offset} is named {@code walkerOffset}. */
    public Rig(String owner, String prefix, double usualSpeed, double usualJumpSpeed) {
        this.owner = owner;
        this.prefix = prefix;
        offset = setting("offset", Types.POINT, new Vec(16, 0));
        length = setting("length", LENGTH, 32.0);
        interval = setting("interval", SECONDS, 0.0);
        mask = setting("mask", MASK, Level.LAYER_1);
        jumpSpeed = setting("jumpSpeed", new Type.Decimal(-FASTEST, 0, -600, -50, 5), usualJumpSpeed);
        fallLimit = setting("fallLimit", new Type.Decimal(0, FASTEST, 0, 600, 5), 200.0);
        delay = setting("delay", SECONDS, 0.0);
        cooldown = setting("cooldown", SECONDS, 0.3);
        source = setting("source", Types.choice(Source.class), Source.VELOCITY);
        space = setting("space", Types.choice(Space.class), Space.LOCAL);
        dryRun = setting("dryRun", Types.FLAG, false);
        speed = setting("speed", new Type.Decimal(0, FASTEST, 0, 300, 5), usualSpeed);
        gravity = setting("gravity", new Type.Decimal(0, 20_000, 0, 2000, 10), 900.0);
        scale = setting("scale", Types.decimal(0.5, 2, 0.25), 1.0);
        edgeTurn = setting("edgeTurn", Types.FLAG, false);
    }

    public <T> Setting<T> setting(String name, Type<T> type, T initial) {
        String full = prefix.isEmpty() ? name : prefix + Character.toUpperCase(name.charAt(0)) + name.substring(1);
        return Setting.of(owner, full, type, initial);
    }

    public List<Setting<?>> ofJump() {
        return List.of(offset, length, interval, mask, jumpSpeed, fallLimit, delay, cooldown, source, space, dryRun);
    }

    public List<Setting<?>> ofBody() {
        return List.of(speed, gravity, scale, edgeTurn);
    }

    public Feeler feeler(Setup setup) {
        return new Feeler(setup.get(offset), setup.get(space) == Space.LOCAL, setup.get(length), setup.get(mask));
    }

    public Tuning tuning(Setup setup, boolean forceDryRun) {
        return new Tuning(
                feeler(setup),
                setup.get(source),
                setup.get(interval),
                setup.get(cooldown),
                setup.get(delay),
                setup.get(jumpSpeed),
                setup.get(fallLimit),
                forceDryRun || setup.get(dryRun));
    }

    public Component edgeTurnIfAttached(Setup setup) {
        return setup.get(edgeTurn) ? new EdgeTurn(feeler(setup)) : Component.NONE;
    }

    public Body.Build build(Kind kind, Setup setup) {
        return new Body.Build(kind.size(), setup.get(scale), setup.get(gravity));
    }

    /** A setup that gives this rig's settings the values which another rig has in its own. */
    Setup copying(Rig other, Setup values) {
        return Setup.DEFAULTS
                .with(offset, values.get(other.offset))
                .with(length, values.get(other.length))
                .with(interval, values.get(other.interval))
                .with(mask, values.get(other.mask))
                .with(jumpSpeed, values.get(other.jumpSpeed))
                .with(fallLimit, values.get(other.fallLimit))
                .with(delay, values.get(other.delay))
                .with(cooldown, values.get(other.cooldown))
                .with(source, values.get(other.source))
                .with(space, values.get(other.space))
                .with(dryRun, values.get(other.dryRun))
                .with(gravity, values.get(other.gravity))
                .with(scale, values.get(other.scale))
                .with(edgeTurn, values.get(other.edgeTurn));
    }
}

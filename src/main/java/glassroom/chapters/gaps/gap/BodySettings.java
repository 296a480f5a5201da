package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorSensor;
import glassroom.algo.gaps.JumpTuning;
import glassroom.algo.gaps.TileLevel;
import glassroom.chapters.gaps.physics.Body;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Vec;
import java.util.List;

/** The settings of one body and its components. The topic has one set, and the game has one for each actor. */
public final class BodySettings {
    /** What the offset is measured in. */
    public enum OffsetSpace {
        LOCAL,
        WORLD
    }

    static final double LONGEST_SECONDS = 60;
    static final Type.Decimal SECONDS = new Type.Decimal(0, LONGEST_SECONDS, 0, 1, 0.01);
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
    public final Setting<DirectionSource> source;
    public final Setting<OffsetSpace> space;
    public final Setting<Boolean> dryRun;
    public final Setting<Double> speed;
    public final Setting<Double> gravity;
    public final Setting<Double> scale;
    public final Setting<Boolean> edgeTurn;

    private final String owner;
    private final String prefix;

    /** With the prefix {@code walker}, the setting {@code offset} is named {@code walkerOffset}. */
    public BodySettings(String owner, String prefix, double usualSpeed, double usualJumpSpeed) {
        this.owner = owner;
        this.prefix = prefix;
        offset = setting("offset", Types.POINT, new Vec(16, 0));
        length = setting("length", LENGTH, 32.0);
        interval = setting("interval", SECONDS, 0.0);
        mask = setting("mask", MASK, TileLevel.LAYER_1);
        jumpSpeed = setting("jumpSpeed", new Type.Decimal(-FASTEST, 0, -600, -50, 5), usualJumpSpeed);
        fallLimit = setting("fallLimit", new Type.Decimal(0, FASTEST, 0, 600, 5), 200.0);
        delay = setting("delay", SECONDS, 0.0);
        cooldown = setting("cooldown", SECONDS, 0.3);
        source = setting("source", Types.choice(DirectionSource.class), DirectionSource.VELOCITY);
        space = setting("space", Types.choice(OffsetSpace.class), OffsetSpace.LOCAL);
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

    private FloorSensor sensor(Setup setup) {
        return new FloorSensor(
                setup.get(offset), setup.get(space) == OffsetSpace.LOCAL, setup.get(length), setup.get(mask));
    }

    public JumpTuning tuning(Setup setup, boolean forceDryRun) {
        return new JumpTuning(
                sensor(setup),
                setup.get(interval),
                setup.get(cooldown),
                setup.get(delay),
                setup.get(jumpSpeed),
                setup.get(fallLimit),
                forceDryRun || setup.get(dryRun));
    }

    public Body.Build build(ActorKind kind, Setup setup) {
        return new Body.Build(kind.size(), setup.get(scale), setup.get(gravity));
    }
}

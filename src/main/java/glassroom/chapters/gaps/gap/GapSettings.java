package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.GapJump;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Timers;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setting.Place;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.lesson.settings.Types;
import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One tick of a gap jump, as settings: its tuning, its timers, the body and the level. */
public final class GapSettings {
    static final Rig RIG = new Rig("gap", "", 60, -400);

    static final Setting<Grid> GRID = hidden("grid", Types.GRID, Types.GRID.parse(floor("####.#####")));
    static final Setting<List<Box>> DECKS = hidden("decks", new Decks(), List.of());
    static final Setting<Vec> AT = hidden("at", Types.POINT, new Vec(112, 112));
    static final Setting<Vec> CAMERA = hidden("camera", Types.POINT, Vec.ZERO);
    static final Setting<Kind> ACTOR = hidden("actor", Types.choice(Kind.class), Kind.WALKER);
    /** Off for a body with no gap jump, for which the diagram shows what one would do. */
    static final Setting<Boolean> ATTACHED = hidden("attached", Types.FLAG, true);

    static final Setting<Integer> DIRECTION = RIG.setting("direction", new Type.Whole(-1, 1), 1);
    static final Setting<Boolean> ON_FLOOR = RIG.setting("onFloor", Types.FLAG, true);
    static final Setting<Double> FALL_SPEED =
            RIG.setting("fallSpeed", new Type.Decimal(-Type.FARTHEST, Type.FARTHEST, -400, 400, 5), 0.0);
    static final Setting<Double> CHECK_LEFT = RIG.setting("checkLeft", Rig.SECONDS, 0.0);
    static final Setting<Double> COOLDOWN_LEFT = RIG.setting("cooldownLeft", Rig.SECONDS, 0.0);
    static final Setting<Double> DELAY_LEFT = RIG.setting("delayLeft", Rig.SECONDS, 0.0);

    static final List<Setting<?>> ALL = Stream.<List<Setting<?>>>of(
                    List.of(GRID, DECKS, AT, CAMERA, ACTOR, ATTACHED),
                    RIG.ofJump(),
                    RIG.ofBody(),
                    List.of(DIRECTION, ON_FLOOR, FALL_SPEED, CHECK_LEFT, COOLDOWN_LEFT, DELAY_LEFT))
            .flatMap(List::stream)
            .toList();

    private GapSettings() {}

    /** A grid of four rows of sky over four rows like the given one. */
    static String floor(String row) {
        return (".".repeat(row.length()) + "/").repeat(4) + String.join("/", row, row, row, row);
    }

    /** The inputs that repeat one of a game's calls. */
    public static Setup of(Kind kind, Body body, Timers timers, Level level, Rig rig, Setup game, boolean dryRun) {
        return RIG.copying(rig, game)
                .takingPitfalls(GapTopic.TOPIC.pitfalls(), game)
                .with(RIG.dryRun, dryRun)
                .with(RIG.speed, Math.abs(body.velocity().x()))
                .with(GRID, level.tiles())
                .with(DECKS, level.decks())
                .with(ACTOR, kind)
                .with(ATTACHED, true)
                .with(AT, body.position())
                .with(DIRECTION, body.facing())
                .with(ON_FLOOR, body.onFloor())
                .with(FALL_SPEED, body.fallSpeed())
                .with(CHECK_LEFT, timers.check())
                .with(COOLDOWN_LEFT, timers.cooldown())
                .with(DELAY_LEFT, timers.delay());
    }

    /** As a call that was never made, because the body has no gap jump. */
    public static Setup imagined(Setup setup) {
        return setup.with(ATTACHED, false);
    }

    /** With the diagram looking at a body that stands at this point. */
    public static Setup lookingAt(Setup setup, Vec point) {
        return setup.with(CAMERA, point);
    }

    static Vec camera(Setup setup) {
        return setup.has(CAMERA) ? setup.get(CAMERA) : setup.get(AT).plus(30 * setup.get(DIRECTION), 0);
    }

    static Body body(Setup setup) {
        int direction = setup.get(DIRECTION);
        Vec velocity = new Vec(direction * setup.get(RIG.speed), setup.get(FALL_SPEED));
        return new Body(
                RIG.build(setup.get(ACTOR), setup), setup.get(AT), velocity, direction, setup.get(ON_FLOOR), false);
    }

    static Level level(Setup setup) {
        return new Level(setup.get(GRID), setup.get(DECKS));
    }

    static Timers timers(Setup setup) {
        return new Timers(setup.get(CHECK_LEFT), setup.get(COOLDOWN_LEFT), setup.get(DELAY_LEFT));
    }

    static GapJump gapJump(Setup setup, Consumer<GapJump.Signal> log) {
        return new GapJump(RIG.tuning(setup, false), timers(setup), log);
    }

    private static <T> Setting<T> hidden(String name, Type<T> type, T initial) {
        return RIG.setting(name, type, initial).in(Place.HIDDEN);
    }
}

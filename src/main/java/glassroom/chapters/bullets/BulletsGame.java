package glassroom.chapters.bullets;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Old;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.text.Names;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The dodging game. */
public final class BulletsGame implements Game<BulletsState> {
    public static final BulletsGame GAME = new BulletsGame();

    static final String HIT_EVENT = "bullets.event.hit";

    /** A state without its volleys, but with the ship's shots, the lasers and the call of the latest hit. */
    private static final long FIXED_BYTES = 4096;

    private static final String LASER_GROUND = "mode=sandbox count=2 spin=0 interval=120 lasers=3 shipRadius=16";

    private static final List<Pitfall> PITFALLS = Stream.of(HitTopic.TOPIC, AimTopic.TOPIC, LaserTopic.TOPIC)
            .flatMap(topic -> topic.pitfalls().stream())
            .toList();

    private BulletsGame() {}

    @Override
    public String id() {
        return BulletsSettings.BULLETS;
    }

    @Override
    public List<Setting<?>> settings() {
        return BulletsSettings.ALL;
    }

    @Override
    public List<Setting<?>> shownSettings(BulletsState state) {
        return state.isSandbox() ? BulletsSettings.OF_SANDBOX : BulletsSettings.OF_FIGHT;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return PITFALLS;
    }

    @Override
    public List<Key> keys() {
        return List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SHIFT, Key.SPACE, Key.Z, Key.R);
    }

    @Override
    public Setup unattended(Setup setup) {
        return setup.has(BulletsSettings.START_SCREEN) ? setup : setup.with(BulletsSettings.START_SCREEN, false);
    }

    @Override
    public Setup huntingGround(Pitfall pitfall) {
        return read(
                switch (pitfall.id()) {
                    case "no-sweep" -> "mode=sandbox count=1 speed=40 interval=45 aimed=true";
                    case "unsquared" ->
                        "mode=sandbox count=2 arc=6 interval=60 aimed=true bulletRadius=10 shipRadius=10";
                    case "truncate" -> "mode=sandbox count=36 speed=2.4 spin=0 interval=40";
                    case "plain-atan" -> "mode=sandbox count=3 arc=20 speed=3 interval=20 aimed=true";
                    // The tips of these lasers pass just clear of the ship where it starts.
                    case "box-corners" -> LASER_GROUND + " laserLength=133";
                    default -> LASER_GROUND;
                });
    }

    @Override
    public BulletsState start(Setup setup, Calls calls) {
        boolean fight = setup.get(BulletsSettings.MODE) == BulletsSettings.Mode.FIGHT;
        return fresh(setup, fight && setup.get(BulletsSettings.START_SCREEN));
    }

    private static BulletsState fresh(Setup setup, boolean waiting) {
        Emitter emitter = Emitter.fresh(Patterns.place(0, setup));
        return new BulletsState(
                setup.get(BulletsSettings.MODE),
                waiting,
                0,
                setup.get(BulletsSettings.LIVES),
                Ship.START,
                emitter,
                Score.NONE);
    }

    @Override
    public BulletsState tick(BulletsState state, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        if (state.isOver()) {
            return keys.presses(Key.R) ? fresh(setup, false) : state;
        } else if (state.waiting()) {
            // Shift is part of shortcuts, so it is no move.
            boolean moves = keys().stream().anyMatch(key -> key != Key.SHIFT && keys.holds(key));
            return moves
                    ? tick(fresh(setup, false), keys, setup, calls, events)
                    : state.next(state.ship(), Patterns.next(state, state.ship().at(), setup));
        }
        Ship ship = state.ship().steered(keys, state.clock());
        BulletsState moved = Collisions.shoot(state.next(ship, Patterns.next(state, ship.at(), setup)), setup);
        BulletsState next = moved.with(moved.ship(), moved.emitter(), Collisions.dodge(moved, setup));
        report(next, setup, events);
        return next;
    }

    private static void report(BulletsState state, Setup setup, Consumer<Event> events) {
        if (!state.isSandbox() && state.clock() % Wave.TICKS == 1) {
            Values facts = Values.of("wave", Wave.at(state.clock(), setup).title());
            events.accept(new Event("bullets.event.wave", facts, Role.MUTED, null));
        }
        Score.Strike strike = state.score().strike();
        if (strike != null && strike.clock() == state.clock()) {
            Values facts = Values.of("laser", strike.topic() instanceof LaserTopic)
                    .and("lost", state.outcome() == BulletsState.Outcome.LOST);
            events.accept(new Event(HIT_EVENT, facts, Role.BAD, Old.why(strike.topic(), strike.inputs())));
        }
        if (state.outcome() == BulletsState.Outcome.WON) {
            events.accept(new Event(
                    "bullets.event.won", Values.of("grazes", state.score().grazes()), Role.GOOD, null));
        }
    }

    @Override
    public BulletsState touch(BulletsState state, Gesture gesture, Setup setup, Calls calls, Consumer<Event> events) {
        if (state.isOver()) {
            return gesture instanceof Gesture.Action ? fresh(setup, false) : state;
        } else if (gesture instanceof Gesture.Drag drag) {
            BulletsState begun = state.waiting() ? fresh(setup, false) : state;
            return begun.with(begun.ship().draggedTo(drag.to()), begun.emitter(), begun.score());
        }
        return state;
    }

    @Override
    public boolean resumesOn(Gesture gesture) {
        return gesture instanceof Gesture.Action;
    }

    @Override
    public Picture picture(BulletsState state, Setup setup, Calls calls) {
        return new BulletsPicture(state, setup).draw();
    }

    @Override
    public Values result(BulletsState state, List<Event> events) {
        return Values.of("hits", state.score().hits())
                .and("bullets", state.emitter().bullets(state.clock()))
                .and("grazes", state.score().grazes())
                .and("health", state.emitter().health())
                .and("outcome", Names.of(state.outcome()));
    }

    @Override
    public Optional<Setup> lastCall(Topic<?, ?> topic, BulletsState state, Setup setup) {
        return CallLookup.last(topic, state, setup);
    }

    @Override
    public Optional<Why> inspect(BulletsState state, Setup setup, Calls calls, Vec at, Topic<?, ?> onShow) {
        return BulletsSettings.FIELD.contains(at) ? CallLookup.at(at, onShow, state, setup) : Optional.empty();
    }

    /** Counts every volley in full, although states share them, so the history's bound holds with room to spare. */
    @Override
    public long bytes(BulletsState state) {
        return FIXED_BYTES
                + state.emitter().volleys().stream().mapToLong(Volley::bytes).sum();
    }
}

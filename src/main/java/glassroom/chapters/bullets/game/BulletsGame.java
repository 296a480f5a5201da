package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.angle.AngleTopic;
import glassroom.chapters.bullets.bounce.BounceTopic;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.chapters.bullets.lead.LeadTopic;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.chapters.bullets.view.BulletsPicture;
import glassroom.chapters.bullets.view.FieldOptions;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.HuntBoard;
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
import org.jspecify.annotations.Nullable;

/** The dodging game. */
public final class BulletsGame implements Game<BulletsState> {
    public static final BulletsGame GAME = new BulletsGame();

    static final String HIT_EVENT = "bullets.event.hit";

    /** A state without its volleys, but with the ship's shots, the lasers and the calls that a fight shows. */
    private static final long FIXED_BYTES = 4096;

    /** One bullet in the output of the aim call on show, which can be large in the sandbox or from other code. */
    private static final long SHOT_BYTES = 64;

    private static final int MOST_SHOTS_IN_A_FIGHT = 52;

    private static final List<Pitfall> PITFALLS = Stream.of(
                    AngleTopic.TOPIC,
                    HitTopic.TOPIC,
                    AimTopic.TOPIC,
                    LeadTopic.TOPIC,
                    BounceTopic.TOPIC,
                    LaserTopic.TOPIC)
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
    public Setup showing(Pitfall pitfall, Setup setup) {
        if (LeadTopic.TOPIC.pitfalls().contains(pitfall)) {
            // Single shots that are faster than the ship, from the first tick on.
            return setup.with(BulletsSettings.MODE, BulletsSettings.Mode.SANDBOX)
                    .with(BulletsSettings.COUNT, 1)
                    .with(BulletsSettings.SPEED, 5.0)
                    .with(BulletsSettings.INTERVAL, 20)
                    .with(BulletsSettings.AIMED, true);
        }
        // After a full bounce, a bullet is out of the wall before it can be asked about again.
        return pitfall.id().equals("bounce-twice") && setup.get(BulletsSettings.RESTITUTION) > 0.8
                ? setup.with(BulletsSettings.RESTITUTION, 0.8)
                : setup;
    }

    @Override
    public List<HuntBoard> huntBoards() {
        return BulletsHuntBoards.of(this);
    }

    @Override
    public BulletsState start(Setup setup, Calls calls) {
        boolean fight = setup.get(BulletsSettings.MODE) == BulletsSettings.Mode.FIGHT;
        return fresh(setup, fight && setup.get(BulletsSettings.START_SCREEN));
    }

    private static BulletsState fresh(Setup setup, boolean waiting) {
        Emitter emitter = Emitter.fresh(FirePattern.of(setup).place(0));
        return new BulletsState(
                setup.get(BulletsSettings.MODE),
                waiting,
                0,
                setup.get(BulletsSettings.LIVES),
                Ship.START,
                emitter,
                ShipScore.NONE);
    }

    @Override
    public BulletsState tick(BulletsState state, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        if (state.isOver()) {
            return keys.presses(Key.R) ? fresh(setup, false) : state;
        } else if (state.waiting() && startsTheFight(keys)) {
            return tick(fresh(setup, false), keys, setup, calls, events);
        }
        Ship ship = state.waiting() ? state.ship() : state.ship().steered(keys, state.clock());
        Emitter emitter = setup.get(BulletsSettings.BOUNCE)
                ? new WallBounces(setup.get(BulletsSettings.RESTITUTION), state.clock(), calls).bounce(state.emitter())
                : state.emitter();
        BulletsState moved = state.next(
                ship, FirePattern.of(setup, calls).next(emitter, state.clock(), Target.of(ship, setup), calls));
        if (state.waiting()) {
            return settle(moved, setup, calls, events);
        }
        BulletsState shot = ShipCollisions.shoot(moved, calls);
        ShipCollisions.Result dodged = new ShipCollisions(shot, setup.get(BulletsSettings.SHIP_RADIUS), calls).dodge();
        BulletsState next = shot.with(shot.ship(), shot.emitter(), dodged.score());
        Optional.ofNullable(dodged.bullet())
                .flatMap(Bullet::leg)
                .ifPresent(leg -> events.accept(bounced(leg, state.clock(), calls)));
        report(next, dodged.hit(), setup, calls, events);
        Optional.ofNullable(dodged.bullet())
                .filter(bullet -> bullet.leg().isEmpty())
                .flatMap(bullet -> ledHit(bullet.volley(), next.clock()))
                .ifPresent(events);
        return next;
    }

    /** That a bullet which has hit was aimed ahead of the ship, unless it has flown on past the meeting. */
    private static Optional<Event> ledHit(Volley volley, int clock) {
        int age = clock - volley.born();
        return volley.source()
                .lead()
                .filter(lead -> !lead.output().point().equals(lead.input().to())
                        && age <= lead.output().time() + 1)
                .map(lead -> new Event("bullets.event.led", Values.NONE, Role.SECONDARY, lead.why(), age - 1, false));
    }

    /** Shift is part of shortcuts, so it does not start it. */
    private boolean startsTheFight(Keys keys) {
        return keys().stream().anyMatch(key -> key != Key.SHIFT && keys.holds(key));
    }

    /** Keeps the diagrams up with a ship that is dragged or resized between ticks. */
    @Override
    public BulletsState settle(BulletsState state, Setup setup, Calls calls, Consumer<Event> events) {
        new ShipCollisions(state, setup.get(BulletsSettings.SHIP_RADIUS), calls).showNearest();
        return state;
    }

    /** Of all the bounces, only one that led to a hit is worth a mark. */
    private static Event bounced(Leg leg, int clock, Calls calls) {
        return new Event(
                "bullets.event.bounced", Values.NONE, Role.SECONDARY, leg.why(calls), clock - leg.causedAt(), false);
    }

    private static void report(
            BulletsState state, @Nullable Call<?, ?> hit, Setup setup, Calls calls, Consumer<Event> events) {
        if (!state.isSandbox() && state.clock() % Wave.TICKS == 1 && !calls.isReplaced(PatternTopic.TOPIC)) {
            Values facts = Values.of("wave", FightPattern.of(setup).title(state.clock()));
            events.accept(new Event("bullets.event.wave", facts, Role.MUTED, null));
        }
        if (!state.isSandbox() && hasJustOpenedFire(state)) {
            calls.shown().stream()
                    .filter(call -> call.topic() instanceof AngleTopic)
                    .forEach(call ->
                            events.accept(new Event("bullets.event.fire", Values.NONE, Role.MUTED, call.why())));
        }
        if (hit != null) {
            Values facts = Values.of("laser", hit.topic() instanceof LaserTopic)
                    .and("lost", state.outcome() == BulletsState.Outcome.LOST);
            events.accept(new Event(HIT_EVENT, facts, Role.BAD, hit.why()));
        }
        if (state.outcome() == BulletsState.Outcome.WON) {
            events.accept(new Event(
                    "bullets.event.won", Values.of("grazes", state.score().grazes()), Role.GOOD, null));
        }
    }

    /** Whether this tick fired a wave's first volley. */
    private static boolean hasJustOpenedFire(BulletsState state) {
        int fired = state.clock() - 1;
        return state.emitter().volleys().stream()
                .filter(volley -> volley.born() >= fired - fired % Wave.TICKS)
                .findFirst()
                .filter(first -> first.born() == fired && first.source() instanceof VolleySource.Aimed)
                .isPresent();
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
        return new BulletsPicture(this, state, FieldOptions.of(setup, calls)).draw();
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
    public Optional<Why> inspect(BulletsState state, Setup setup, Calls calls, Vec at, Topic<?, ?> onShow) {
        return BulletsSettings.FIELD.contains(at)
                ? ClickedCalls.at(at, onShow, state, setup.get(BulletsSettings.SHIP_RADIUS), calls)
                : Optional.empty();
    }

    /** Counts every volley in full, although states share them, so the history's bound holds with room to spare. */
    @Override
    public long bytes(BulletsState state) {
        Emitter emitter = state.emitter();
        boolean large = state.isSandbox() || emitter.lastFired() > MOST_SHOTS_IN_A_FIGHT;
        return FIXED_BYTES
                + (large ? SHOT_BYTES * emitter.lastFired() : 0)
                + emitter.volleys().stream().mapToLong(Volley::bytes).sum()
                + emitter.ghosts().stream().mapToLong(Volley::bytes).sum();
    }
}

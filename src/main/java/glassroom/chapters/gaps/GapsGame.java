package glassroom.chapters.gaps;

import glassroom.algo.gaps.Body;
import glassroom.algo.gaps.Component;
import glassroom.algo.gaps.Level;
import glassroom.algo.gaps.Motion;
import glassroom.algo.gaps.Steering;
import glassroom.algo.gaps.WallTurn;
import glassroom.chapters.gaps.gap.Floors;
import glassroom.chapters.gaps.gap.GapSettings;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.gap.Kind;
import glassroom.chapters.gaps.gap.Rig;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Selectable;
import glassroom.lesson.Topic;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The playable platformer. */
public final class GapsGame implements Game<GapsState>, Selectable {
    public static final GapsGame GAME = new GapsGame();

    private GapsGame() {}

    @Override
    public String id() {
        return "gaps";
    }

    @Override
    public List<Setting<?>> settings() {
        return GapsSettings.ALL;
    }

    @Override
    public List<Setting<?>> shownSettings(GapsState state) {
        Outfit outfit = GapsSettings.of(state.selection().kind());
        List<Setting<?>> own = state.selection().gapJump() ? outfit.ofJump() : outfit.ofActor();
        return Stream.concat(own.stream(), Stream.of(GapsSettings.DRY_RUN)).toList();
    }

    @Override
    public boolean selects(Gesture gesture) {
        return ActorTree.pressed(gesture)
                .filter(node -> node.attachment().isEmpty())
                .isPresent();
    }

    @Override
    public List<Pitfall> pitfalls() {
        return GapTopic.TOPIC.pitfalls();
    }

    /** The rays would give the answer away, so they are the learner's to switch on. */
    @Override
    public Setup huntingGround(Pitfall pitfall) {
        return read("playerDebugDraw=false walkerDebugDraw=false platformDebugDraw=false");
    }

    @Override
    public List<String> tools() {
        return Floors.TOOLS;
    }

    @Override
    public List<Key> keys() {
        return List.of(Key.RIGHT, Key.LEFT, Key.UP, Key.SPACE);
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        return ActorTree.pressed(gesture)
                .flatMap(ActorTree.Node::attachment)
                .map(flag -> setup.with(flag, !setup.get(flag)))
                .orElseGet(() -> Floors.paint(setup, GapsSettings.GRID, gesture));
    }

    @Override
    public GapsState start(Setup setup, Calls calls) {
        List<Actor> actors =
                Kind.ALL.stream().map(kind -> Actor.atStart(kind, 0, setup)).toList();
        return new GapsState(0, actors, 0, new GapsState.Selection(Kind.WALKER, true), Optional.empty());
    }

    /** The platform moves first, so that its riders go with it. */
    @Override
    public GapsState tick(GapsState before, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        int steer = (int) keys.direction().x();
        GapsState state = new GapsState(before.tick() + 1, before.actors(), steer, before.selection(), before.finish());
        ActorRules rules = new ActorRules(state.tick(), setup, events);
        Level tiles = GapsSettings.tiles(setup);
        Actor platform = rules.play(state.actor(Kind.PLATFORM), toAndFro(Kind.PLATFORM, setup), tiles);
        Box from = before.actor(Kind.PLATFORM).body().box();
        Box to = platform.since() == state.tick() ? from : platform.body().box();
        state = state.with(platform);
        for (Kind kind : List.of(Kind.PLAYER, Kind.WALKER)) {
            Actor rider = state.actor(kind);
            Actor carried = rider.with(Motion.carry(rider.body(), from, to, tiles));
            Component driver = kind == Kind.PLAYER ? steering(before, keys, setup) : toAndFro(kind, setup);
            state = state.with(rules.play(carried, driver, state.levelFor(kind, setup)));
        }
        return finished(keys.pressed().isEmpty() ? state : following(Kind.PLAYER, state), setup, events);
    }

    private static Component toAndFro(Kind kind, Setup setup) {
        return new WallTurn(setup.get(GapsSettings.of(kind).rig().speed));
    }

    /** While the keys stay as they are the player keeps its way, so that an edge turn can send it back. */
    private static Component steering(GapsState before, Keys keys, Setup setup) {
        Rig rig = GapsSettings.of(Kind.PLAYER).rig();
        int steer = (int) keys.direction().x();
        int running = before.actor(Kind.PLAYER).body().direction();
        boolean keeps = setup.get(rig.edgeTurn) && steer != 0 && steer == before.steer() && running != 0;
        boolean jump = keys.holds(Key.UP) || keys.holds(Key.SPACE);
        return new Steering(keeps ? running : steer, jump, setup.get(rig.speed), setup.get(rig.jumpSpeed));
    }

    private static GapsState following(Kind kind, GapsState state) {
        return state.selecting(kind, state.selection().gapJump());
    }

    private static GapsState finished(GapsState state, Setup setup, Consumer<Event> events) {
        Actor player = state.actor(Kind.PLAYER);
        Box goal = GapsSettings.goal(setup);
        // A level so small that the start is at the goal has nothing to win.
        if (!goal.overlaps(player.body().box())
                || goal.overlaps(Actor.atStart(Kind.PLAYER, 0, setup).body().box())) {
            return state;
        }
        GapsState.Finish finish = new GapsState.Finish(state.tick(), (state.tick() - player.since()) * TICK_SECONDS);
        events.accept(new Event("gaps.event.goal", Values.of("seconds", finish.seconds()), Role.GOOD, null));
        return new GapsState(state.tick(), state.actors(), state.steer(), state.selection(), Optional.of(finish))
                .with(Actor.atStart(Kind.PLAYER, state.tick(), setup));
    }

    @Override
    public GapsState touch(GapsState state, Gesture gesture, Setup setup, Calls calls, Consumer<Event> events) {
        for (Kind kind : Kind.ALL) {
            if (gesture instanceof Gesture.Drag drag && drag.handle().equals(kind.id())) {
                Actor actor = state.actor(kind);
                Level level = state.levelFor(kind, setup);
                Body dropped = Floors.dropped(actor.body(), drag.to(), level);
                return following(kind, state.with(actor.placed(dropped, state.tick(), level, setup)));
            }
        }
        return ActorTree.pressed(gesture)
                .map(node -> state.selecting(node.kind(), node.part() != ActorTree.Part.ACTOR))
                .orElse(state);
    }

    /** New tiles push aside whoever stood there. */
    @Override
    public GapsState settle(GapsState state, Setup setup, Calls calls, Consumer<Event> events) {
        GapsState settled = state;
        for (Actor actor : state.actors()) {
            Level level = state.levelFor(actor.kind(), setup);
            Body rebuilt =
                    actor.body().rebuilt(GapsSettings.of(actor.kind()).rig().build(actor.kind(), setup));
            settled = settled.with(actor.placed(Floors.freed(rebuilt, level), state.tick(), level, setup));
        }
        return settled;
    }

    @Override
    public Picture picture(GapsState state, Setup setup, Calls calls) {
        return new GapsPicture(state, setup).draw();
    }

    @Override
    public Values result(GapsState state, List<Event> events) {
        return Values.of("jumps", count(events, ActorRules.JUMPED) + count(events, ActorRules.BY_HAND))
                .and("falls", count(events, ActorRules.FELL))
                .and("goals", count(events, "goal"));
    }

    @Override
    public Values facts(GapsState state) {
        return Values.of("player", state.actor(Kind.PLAYER).body().position())
                .and("platform", state.actor(Kind.PLATFORM).body().position())
                .and("walkerFacing", state.actor(Kind.WALKER).body().facing());
    }

    private static int count(List<Event> events, String name) {
        return (int) events.stream()
                .filter(event -> event.key().equals("gaps.event." + name))
                .count();
    }

    /** The diagram's camera stays at floor height through a jump. */
    @Override
    public Optional<Setup> lastCall(Topic<?, ?> topic, GapsState state, Setup setup) {
        Actor actor = state.selected();
        Vec at = actor.latest().body().position();
        double height = Numbers.clamp(actor.deciding().body().position().y(), at.y() - 48, at.y() + 72);
        return Optional.of(GapSettings.lookingAt(actor.latest().inputs(), new Vec(at.x(), height)));
    }

    @Override
    public long bytes(GapsState state) {
        return 2048;
    }
}

package glassroom.chapters.room.game;

import static glassroom.chapters.room.game.RoomSettings.CELL_PX;

import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.brain.BrainTopic;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.smooth.SmoothTopic;
import glassroom.chapters.room.states.StateSample;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsSettings;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.chapters.room.view.RoomPicture;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.HuntBoard;
import glassroom.lesson.input.Brush;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.input.Key;
import glassroom.lesson.input.Keys;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.text.BadInput;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The playable room. */
public final class RoomGame implements Game<RoomState> {
    public static final RoomGame GAME = new RoomGame();

    private static final List<Setting<Vec>> STARTS = List.of(RoomSettings.PLAYER, RoomSettings.ENEMY);

    /** Those of each topic whose code the room runs. */
    private static final List<Pitfall> PITFALLS = Stream.of(
                    VectorsTopic.TOPIC,
                    TurnTopic.TOPIC,
                    VisionTopic.TOPIC,
                    StatesTopic.TOPIC,
                    PathTopic.TOPIC,
                    SmoothTopic.TOPIC)
            .flatMap(topic -> topic.pitfalls().stream())
            .toList();

    private static final List<String> STATE_EVENTS = List.of(EnemyThinking.STATE_EVENT, BrainThinking.STATE_EVENT);

    /** What a kept state and its shown calls hold besides the history, and what each sample of that adds. */
    private static final long STATE_BYTES = 3072;

    private static final long SAMPLE_BYTES = 32;

    private RoomGame() {}

    @Override
    public String id() {
        return "room";
    }

    @Override
    public List<Setting<?>> settings() {
        return RoomSettings.ALL;
    }

    @Override
    public List<Pitfall> pitfalls() {
        return PITFALLS;
    }

    @Override
    public Optional<Setting<Grid>> map() {
        return Optional.of(RoomSettings.GRID);
    }

    @Override
    public List<String> tools() {
        return List.of("wall");
    }

    @Override
    public List<Key> keys() {
        return List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN);
    }

    @Override
    public Setup complete(Setup setup) {
        for (Setting<Vec> start : STARTS) {
            if (setup.has(start) && RoomSettings.walls(setup).blocks(Cell.at(setup.get(start), CELL_PX))) {
                Box room = setup.get(RoomSettings.GRID).bounds(CELL_PX);
                throw new BadInput("room.error.start", start.name(), setup.typed(start), room.width(), room.height());
            }
        }
        return setup;
    }

    @Override
    public Setup edit(Setup setup, Gesture gesture) {
        Predicate<Cell> typedStart = cell -> STARTS.stream()
                .anyMatch(start ->
                        setup.has(start) && Cell.at(setup.get(start), CELL_PX).equals(cell));
        Grid painted = Brush.paint(setup.get(RoomSettings.GRID), CELL_PX, gesture, Grid.WALL, typedStart);
        return painted.equals(setup.get(RoomSettings.GRID)) ? setup : setup.with(RoomSettings.GRID, painted);
    }

    @Override
    public List<HuntBoard> huntBoards() {
        return RoomHuntBoard.boards(PITFALLS);
    }

    @Override
    public RoomState start(Setup setup, Calls calls) {
        RoomRules rules = RoomRules.of(setup);
        SpawnPoints spawn = SpawnPoints.of(setup);
        boolean onFirstPoint =
                Cell.at(spawn.enemy(), CELL_PX).equals(spawn.patrol().get(0));
        Patrol patrol = new Patrol(spawn.patrol(), onFirstPoint ? 1 : 0, 0);
        State state = setup.get(RoomSettings.STATE);
        PlannedPath plan =
                PlannedPath.make(spawn.enemy(), EnemyThinking.goal(state, spawn.player(), patrol), rules, calls);
        Enemy enemy = new Enemy(spawn.enemy(), Angles.wrap(setup.get(RoomSettings.FACING)), Vec.ZERO, state, plan, 0);
        EnemySenses senses = EnemyThinking.firstLook(enemy, spawn.player(), rules, calls);
        EnemySteering steering = EnemySteering.first(enemy.facing(), rules, calls);
        RoomState room = new RoomState(0, spawn.player(), Vec.ZERO, enemy, patrol, senses, steering, null);
        return showingVectors(room, rules, calls);
    }

    @Override
    public RoomState tick(RoomState room, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        RoomRules rules = RoomRules.of(setup);
        Vec velocity = calls.answer(VectorsTopic.TOPIC, rules.playerMove(keys.direction(), room.steering()))
                .motion()
                .velocity();
        Vec player = rules.walls().slideSquare(room.player(), RoomWalls.moveInTick(velocity));
        boolean sampled = room.tick() % StateSample.EVERY_TICKS == 0;
        RoomState moved = room.next(player, keys.direction());
        RoomState next = calls.isReplaced(BrainTopic.TOPIC)
                ? new BrainThinking(rules, calls, events).think(moved)
                : EnemyThinking.think(moved, sampled, rules, calls, events);
        return showingVectors(EnemyWalking.walk(next, rules, calls, events), rules, calls);
    }

    /** Shows the player's move while a key is held or a pitfall of the keys is on, and else the enemy's course. */
    private static RoomState showingVectors(RoomState room, RoomRules rules, Calls calls) {
        if (!room.input().isZero() || rules.hasKeysPitfall()) {
            calls.show(calls.make(VectorsTopic.TOPIC, rules.playerMove(room.input(), room.steering()))
                    .seenWith(VectorsSettings.SOURCE, VectorsSettings.Source.PLAYER));
        } else {
            calls.show(room.steering().course());
        }
        return room;
    }

    @Override
    public RoomState touch(RoomState room, Gesture gesture, Setup setup, Calls calls, Consumer<Event> events) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return room;
        }
        RoomRules rules = RoomRules.of(setup);
        RoomWalls walls = rules.walls();
        return switch (drag.handle()) {
            case RoomHandles.PLAYER -> room.withPlayer(walls.place(drag.to(), walls::slideSquare));
            case RoomHandles.ENEMY ->
                EnemyThinking.replan(
                        room.with(room.enemy().at(walls.place(drag.to(), walls::slideDisc))), rules, calls);
            default -> {
                int point = Integer.parseInt(drag.handle().substring(RoomHandles.PATROL_POINT.length()));
                yield room.with(room.patrol().moving(point, walls.nearestFloor(drag.to())));
            }
        };
    }

    /** New walls push aside whatever stood there, and the enemy takes a fresh look. */
    @Override
    public RoomState settle(RoomState room, Setup setup, Calls calls, Consumer<Event> events) {
        RoomRules rules = RoomRules.of(setup);
        RoomState settled = room.enemy().plan().suits(rules, calls)
                ? room
                : EnemyThinking.replan(room.clearOf(rules.walls()), rules, calls);
        RoomState decided = calls.isReplaced(BrainTopic.TOPIC)
                ? new BrainThinking(rules, calls, events).rethink(settled)
                : EnemyThinking.think(settled, false, rules, calls, events);
        return showingVectors(decided, rules, calls);
    }

    @Override
    public Picture picture(RoomState room, Setup setup, Calls calls) {
        return new RoomPicture(room, setup, calls).draw();
    }

    @Override
    public Values result(RoomState room, List<Event> events) {
        List<Object> entered = events.stream()
                .filter(event -> STATE_EVENTS.contains(event.key()))
                .map(event -> event.facts().get("state", Object.class))
                .toList();
        EnemyMind mind = room.mind();
        return Values.of("player", room.player())
                .and("enemy", room.enemy().position())
                .and("state", mind == null ? room.enemy().state() : mind.state())
                .and("log", entered)
                .and("patrolPointsReached", room.patrol().reached());
    }

    @Override
    public long bytes(RoomState room) {
        return STATE_BYTES + SAMPLE_BYTES * room.senses().history().size();
    }
}

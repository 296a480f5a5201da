package glassroom.chapters.room;

import static glassroom.chapters.room.RoomSettings.CELL_PX;

import glassroom.algo.room.Mind.State;
import glassroom.algo.room.Vectors;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.states.Sample;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Topic;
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

/** The playable room. */
public final class RoomGame implements Game<RoomState> {
    public static final RoomGame GAME = new RoomGame();

    static final List<Topic<?, ?>> TOPICS =
            List.of(VectorsTopic.TOPIC, TurnTopic.TOPIC, VisionTopic.TOPIC, StatesTopic.TOPIC, PathTopic.TOPIC);
    static final String PLAYER = "player";
    static final String ENEMY = "enemy";
    static final String PATROL_POINT = "patrol-";

    private static final List<Setting<Vec>> STARTS = List.of(RoomSettings.PLAYER, RoomSettings.ENEMY);
    private static final List<Pitfall> PITFALLS =
            TOPICS.stream().flatMap(topic -> topic.pitfalls().stream()).toList();

    /** What a kept state holds besides its history, and what each sample of that adds. */
    private static final long STATE_BYTES = 1536;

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
    public Setup huntingGround(Pitfall pitfall) {
        return HuntingGround.of(pitfall);
    }

    @Override
    public RoomState start(Setup setup, Calls calls) {
        Cast cast = Cast.of(setup);
        boolean onFirstPoint =
                Cell.at(cast.enemy(), CELL_PX).equals(cast.patrol().get(0));
        Patrol patrol = new Patrol(cast.patrol(), onFirstPoint ? 1 : 0, 0);
        State state = setup.get(RoomSettings.STATE);
        Plan plan = Plan.make(cast.enemy(), EnemyRules.goal(state, cast.player(), patrol), setup);
        Enemy enemy = new Enemy(cast.enemy(), Angles.wrap(setup.get(RoomSettings.FACING)), Vec.ZERO, state, plan, 0);
        return new RoomState(
                0,
                cast.player(),
                Vec.ZERO,
                enemy,
                patrol,
                Senses.first(enemy, cast.player(), setup),
                Steering.first(enemy.facing()));
    }

    @Override
    public RoomState tick(RoomState room, Keys keys, Setup setup, Calls calls, Consumer<Event> events) {
        Vec move = playerVelocity(keys.direction(), setup).times(TICK_SECONDS);
        // A real game would lose its player to a NaN. This one labels it, and plays on.
        Vec player = RoomSettings.walls(setup).slideSquare(room.player(), move.isFinite() ? move : Vec.ZERO);
        RoomState next = EnemyRules.think(room.next(player, keys.direction()), setup, events);
        if (room.tick() % Sample.EVERY_TICKS == 0) {
            next = next.with(next.senses().remembering(next.enemy().state()));
        }
        return EnemyRules.walk(next, setup, calls, events);
    }

    static Vec playerVelocity(Vec input, Setup setup) {
        return Vectors.move(input, setup.get(RoomSettings.PLAYER_SPEED), setup.silentProbe())
                .velocity();
    }

    @Override
    public RoomState touch(RoomState room, Gesture gesture, Setup setup, Calls calls, Consumer<Event> events) {
        if (!(gesture instanceof Gesture.Drag drag)) {
            return room;
        }
        Walls walls = RoomSettings.walls(setup);
        return switch (drag.handle()) {
            case PLAYER -> room.withPlayer(walls.place(drag.to(), walls::slideSquare));
            case ENEMY ->
                EnemyRules.replan(room.with(room.enemy().at(walls.place(drag.to(), walls::slideDisc))), setup);
            default -> {
                int point = Integer.parseInt(drag.handle().substring(PATROL_POINT.length()));
                yield room.with(room.patrol().moving(point, walls.nearestFloor(drag.to())));
            }
        };
    }

    /** New walls push aside whatever stood there, and the enemy takes a fresh look. */
    @Override
    public RoomState settle(RoomState room, Setup setup, Calls calls, Consumer<Event> events) {
        RoomState settled = room;
        if (!room.enemy().plan().suits(setup)) {
            Walls walls = RoomSettings.walls(setup);
            Patrol patrol = room.patrol();
            for (int i = 0; i < patrol.points().size(); i++) {
                patrol = patrol.moving(
                        i, walls.nearestFloor(patrol.points().get(i).centre(CELL_PX)));
            }
            settled = room.withPlayer(walls.place(room.player(), walls::slideSquare))
                    .with(room.enemy().at(walls.place(room.enemy().position(), walls::slideDisc)))
                    .with(patrol);
            settled = EnemyRules.replan(settled, setup);
        }
        return EnemyRules.think(settled, setup, events);
    }

    @Override
    public Picture picture(RoomState room, Setup setup, Calls calls) {
        return new RoomPicture(room, setup).draw();
    }

    @Override
    public Values result(RoomState room, List<Event> events) {
        List<State> entered = events.stream()
                .filter(event -> event.key().equals(EnemyRules.STATE_EVENT))
                .map(event -> event.facts().get("state", State.class))
                .toList();
        return Values.of("player", room.player())
                .and("enemy", room.enemy().position())
                .and("state", room.enemy().state())
                .and("log", entered)
                .and("patrolPointsReached", room.patrol().reached());
    }

    @Override
    public Optional<Setup> lastCall(Topic<?, ?> topic, RoomState room, Setup setup) {
        return Optional.of(
                switch (topic.id()) {
                    case "vectors" -> room.steering().vectorsCall(room.input(), setup);
                    case "turn" -> Setup.DEFAULTS; // OLD
                    case "vision" -> room.senses().visionCall(setup);
                    case "states" -> room.senses().statesCall(setup);
                    default -> room.enemy().plan().inputs();
                });
    }

    @Override
    public long bytes(RoomState room) {
        return STATE_BYTES + SAMPLE_BYTES * room.senses().history().size();
    }
}

package glassroom.chapters.room.view;

import static glassroom.chapters.room.game.RoomSettings.CELL_PX;
import static glassroom.chapters.room.game.RoomWalls.BODY_PX;

import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.game.Enemy;
import glassroom.chapters.room.game.EnemyMind;
import glassroom.chapters.room.game.RoomHandles;
import glassroom.chapters.room.game.RoomRules;
import glassroom.chapters.room.game.RoomSettings;
import glassroom.chapters.room.game.RoomState;
import glassroom.chapters.room.path.Verdict;
import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** Draws the room and all that stands in it. */
public final class RoomPicture {
    /** A larger map scrolls with the player. */
    private static final Vec MOST_SHOWN_PX = new Vec(32 * CELL_PX, 24 * CELL_PX);

    private static final double NUDGE_PX = 8;
    private static final int TICKS_PER_BLOW = 30;
    private static final double LUNGE_PX = 7;

    private final RoomState room;
    private final Enemy enemy;
    private final Setup setup;
    private final Calls calls;
    private final RoomRules rules;
    private final Grid grid;
    private final Sketch sketch = new Sketch();

    public RoomPicture(RoomState room, Setup setup, Calls calls) {
        this.calls = calls;
        rules = RoomRules.of(setup);
        this.room = room;
        this.enemy = room.enemy();
        this.setup = setup;
        grid = setup.get(RoomSettings.GRID);
    }

    public Picture draw() {
        sketch.map(grid, CELL_PX);
        nameEnemy();
        new RoomOverlays(room, setup, rules, calls, sketch).draw();
        patrolPoints();
        brush();
        actors();
        if (setup.get(Game.GHOSTS)) {
            new RoomGhosts(room, rules, calls, sketch).draw();
        }
        Box all = grid.bounds(CELL_PX);
        Box view = Box.around(
                room.player(), Math.min(all.width(), MOST_SHOWN_PX.x()), Math.min(all.height(), MOST_SHOWN_PX.y()));
        Picture picture = Picture.of(sketch.panel(view.keptIn(all)).zoomableOver(all))
                .key(Style.solid(Role.WALL), Text.of("room.legend.wall"))
                .key(Style.solid(Role.PAPER).outlined(Role.GOOD), Text.of("room.legend.patrol"));
        if (room.mind() == null && setup.get(RoomSettings.SHOW_RANGES) && RoomOverlays.sharesRing(setup)) {
            Style ring =
                    Style.line(StatesSettings.role(StatesSettings.CHASE_RANGE)).dashed();
            picture = picture.key(ring, Text.of("room.legend.sharedRing"));
        }
        if (enemy.plan().code().isPresent()) {
            picture = Verdict.unheeded(enemy.plan().search().input(), false)
                    .map(note -> Card.below(1, List.of(Card.Row.of(Role.SECONDARY, note))))
                    .map(picture::with)
                    .orElse(picture);
        }
        boolean muddy = room.patrol().points().stream().anyMatch(point -> grid.weight(point) > Grid.FLOOR);
        return muddy ? picture.key(Sketch.MAP_PALETTE.get(Grid.HEAVIEST), Text.of("room.legend.mud")) : picture;
    }

    private void nameEnemy() {
        EnemyMind mind = room.mind();
        Text name = mind == null ? StatesTopic.name(enemy.state()) : Text.plain(mind.state());
        boolean needsPath = mind == null || !mind.onlyLooks();
        if (enemy.isJammed() || (needsPath && !enemy.plan().found())) {
            name = Text.of(enemy.isJammed() ? "room.label.jammed" : "room.label.lost", name);
        }
        sketch.label(enemy.position(), new Vec(0, -BODY_PX), name, RoomActors.role(enemy.state()));
    }

    /** They shrink with the room only as far as their numbers can be read. One that lies under another has no number. */
    private void patrolPoints() {
        List<Cell> points = room.patrol().points();
        for (int i = 0; i < points.size(); i++) {
            Vec at = points.get(i).centre(CELL_PX);
            boolean next = enemy.state() == State.PATROL && i == room.patrol().next();
            List<Cell> above = points.subList(i + 1, points.size());
            Text number = Text.plain(i + 1);
            sketch.detail((marker, sight) -> {
                double radius = Math.max(10, 0.8 * sight.leastType());
                marker.circle(
                        at, radius, Style.solid(Role.PAPER).outlined(Role.GOOD).width(next ? 2.5 : 1));
                if (above.stream().allMatch(other -> other.centre(CELL_PX).distanceTo(at) > 1.5 * radius)) {
                    marker.boldLetters(Box.around(at, 2 * radius, 1.4 * radius), number, Role.GOOD);
                }
            });
            sketch.add(Handle.body(
                    RoomHandles.PATROL_POINT + i,
                    Text.of("room.handle.patrol", i + 1),
                    Box.around(at, 20, 20),
                    CELL_PX));
        }
    }

    /** Outlines the cell that a click would paint or clear. */
    private void brush() {
        List<Vec> grabbable = Stream.concat(
                        Stream.of(room.player(), enemy.position()),
                        room.patrol().points().stream().map(point -> point.centre(CELL_PX)))
                .toList();
        sketch.detail((hover, sight) -> {
            Vec pointer = sight.pointer();
            if (pointer != null
                    && grid.contains(Cell.at(pointer, CELL_PX))
                    && grabbable.stream()
                            .noneMatch(at -> Box.around(at, 0, 0).grown(BODY_PX).contains(pointer))) {
                Cell cell = Cell.at(pointer, CELL_PX);
                hover.rect(cell.box(CELL_PX).grown(-1), Style.tint(grid.isWall(cell) ? Role.PAPER : Role.WALL, 0.3));
            }
        });
    }

    /** In an attack the enemy lunges twice a second, and the player reels from each blow. */
    private void actors() {
        Vec toPlayer = room.player().minus(enemy.position()).normalized();
        double phase = room.tick() % TICKS_PER_BLOW / (double) TICKS_PER_BLOW;
        double force = enemy.state() == State.ATTACK ? (1 - phase) * (1 - phase) : 0;
        Vec player = room.player().plus(toPlayer.times(0.4 * LUNGE_PX * force));
        if (enemy.state() == State.ATTACK) {
            blow(player, phase);
        }
        RoomActors.player(sketch, player, BODY_PX, room.input());
        RoomActors.enemy(
                sketch,
                enemy.position().plus(toPlayer.times(LUNGE_PX * force)),
                BODY_PX,
                enemy.facing(),
                RoomActors.role(enemy.state()));
        body(RoomHandles.PLAYER, room.player());
        body(RoomHandles.ENEMY, enemy.position());
    }

    private void blow(Vec player, double phase) {
        sketch.line(enemy.position(), player, Style.band(Role.BAD, 4).faded(0.9 - 0.6 * phase));
        sketch.rect(Box.around(player, 0, 0).grown(BODY_PX + 4), 7, Style.tint(Role.BAD, 0.7 - 0.5 * phase));
        double reach = BODY_PX + 9 + 10 * phase;
        for (int degrees = 22; degrees < 360; degrees += 45) {
            sketch.line(
                    player.plus(Vec.polar(degrees, reach)),
                    player.plus(Vec.polar(degrees, reach + 6)),
                    Style.band(Role.BAD, 2.5).faded(1 - 0.8 * phase));
        }
    }

    private void body(String id, Vec at) {
        sketch.add(Handle.body(id, Text.of("room.handle." + id), Box.around(at, 2 * BODY_PX, 2 * BODY_PX), NUDGE_PX));
    }
}

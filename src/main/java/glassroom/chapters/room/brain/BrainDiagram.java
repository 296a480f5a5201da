package glassroom.chapters.room.brain;

import static glassroom.chapters.room.brain.BrainTopic.TOPIC;
import static glassroom.chapters.room.game.RoomSettings.CELL_PX;
import static glassroom.chapters.room.game.RoomWalls.BODY_PX;

import glassroom.algo.room.EnemyBrain.Memory;
import glassroom.algo.room.EnemyBrain.Order;
import glassroom.algo.room.EnemyBrain.Senses;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Handle;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.function.Function;

/** What the enemy senses and remembers, and at the end of the call its order and its new memory. */
final class BrainDiagram {
    /** Of a larger map, the part round the enemy is shown. */
    private static final Vec MOST_SHOWN_PX = new Vec(32 * CELL_PX, 24 * CELL_PX);

    private static final double MARK_PX = 8;
    private static final double NUDGE_PX = 8;

    private final BrainInput input;
    private final Senses senses;
    private final Order order;
    private final boolean isDecided;
    private final Box room;
    private final Sketch sketch = new Sketch();

    BrainDiagram(Moment<BrainInput, Order> moment) {
        input = moment.input();
        senses = input.senses();
        order = moment.output();
        isDecided = moment.isLast();
        room = senses.walls().bounds(CELL_PX);
    }

    Picture draw() {
        sketch.map(senses.walls(), CELL_PX);
        Role role = isDecided ? RoomActors.role(input.likeness(order)) : Role.INK;
        Vec enemy = room.nearest(senses.position());
        Vec player = room.nearest(senses.player());
        String state = (isDecided ? order.memory() : input.memory()).state();
        sketch.label(enemy, new Vec(0, -BODY_PX), Text.plain(state), role);
        sight(enemy, player);
        mark(BrainSettings.PATROL_POINT, senses.patrolPoint(), Role.GOOD);
        mark(BrainSettings.POINT, input.memory().point(), Role.RESULT);
        RoomActors.player(sketch, player, BODY_PX, Vec.ZERO);
        if (isDecided) {
            target(enemy, role);
        }
        RoomActors.enemy(sketch, enemy, BODY_PX, senses.facing() % 360, role);
        handle(BrainSettings.PLAYER, player);
        handle(BrainSettings.POSITION, enemy);
        Box view = Box.around(
                enemy, Math.min(room.width(), MOST_SHOWN_PX.x()), Math.min(room.height(), MOST_SHOWN_PX.y()));
        return Picture.of(sketch.panel(view.keptIn(room)).zoomableOver(room)).with(memoryCard());
    }

    private void sight(Vec enemy, Vec player) {
        Style line = Style.line(Role.MUTED).width(1);
        sketch.line(enemy, player, senses.sees() ? line : line.dashed());
        sketch.label(
                player,
                new Vec(0, BODY_PX),
                TOPIC.text("label.player", senses.sees(), senses.distance()),
                Role.PRIMARY);
    }

    private void mark(Setting<Vec> setting, Vec point, Role role) {
        Vec at = room.nearest(point);
        sketch.circle(at, MARK_PX, Style.solid(Role.PAPER).outlined(role));
        sketch.label(at, new Vec(0, MARK_PX), Text.plain(setting.name()), role);
        handle(setting, at);
    }

    private void target(Vec enemy, Role role) {
        Vec target = room.contains(order.target())
                ? order.target()
                : room.grown(-CELL_PX / 2).nearest(order.target());
        Vec way = target.minus(enemy);
        if (way.length() > 2 * BODY_PX) {
            Style line = Style.line(role).width(3);
            sketch.arrow(enemy, target.minus(way.limited(BODY_PX)), order.speed() > 0 ? line : line.dashed());
        }
        sketch.circle(target, BODY_PX + 6, Style.line(role));
        Text deed = order.speed() > 0
                ? TOPIC.text("label.goes", order.speed(), order.attacks())
                : TOPIC.text("label.looks", order.attacks());
        sketch.label(target, new Vec(BODY_PX + 6, 0), deed, role);
    }

    private void handle(Setting<Vec> setting, Vec at) {
        sketch.add(Handle.body(setting.name(), setting.title(), Box.around(at, 2 * BODY_PX, 2 * BODY_PX), NUDGE_PX));
    }

    private Card memoryCard() {
        List<Card.Row> rows = List.of(
                Card.Row.heading(Text.plain("memory"), TOPIC.text("card.given"), TOPIC.text("card.returned")),
                row("state", Memory::state),
                row("point", Memory::point),
                row("timer", Memory::timer));
        return Card.below(rows.size(), rows);
    }

    /** It is lit if the call changed it. */
    private Card.Row row(String name, Function<Memory, Object> part) {
        Object given = part.apply(input.memory());
        Object returned = part.apply(order.memory());
        Text after = isDecided ? Text.formula("{0:0}", returned) : Text.NONE;
        return Card.Row.of(Role.INK, Text.plain(name), Text.formula("{0:0}", given), after)
                .lit(isDecided && !given.equals(returned));
    }
}

package glassroom.chapters.room;

import static glassroom.chapters.room.RoomSettings.CELL_PX;

import glassroom.algo.room.Mind.State;
import glassroom.chapters.room.figures.Actors;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.Old;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Consumer;

/** What the enemy does each tick: it looks, decides, plans if it must, and walks. */
final class EnemyRules {
    static final String STATE_EVENT = "room.event.state";

    private static final double ARRIVAL_PX = 4;

    /** A step that gains less than this share of its length gets nowhere. */
    private static final double STUCK_SHARE = 0.1;

    private EnemyRules() {}

    static RoomState think(RoomState before, Setup setup, Consumer<Event> events) {
        Enemy enemy = before.enemy();
        Senses senses = before.senses().next(enemy, before.player(), setup);
        RoomState room = before.with(senses);
        State next = senses.decide(setup);
        if (next != enemy.state()) {
            Why why = Old.why(StatesTopic.TOPIC, senses.statesCall(setup));
            events.accept(new Event(STATE_EVENT, Values.of("state", next), Actors.role(next), why));
            return replan(room.with(enemy.in(next)), setup);
        }
        return enemy.plan().goal().equals(goal(next, room.player(), room.patrol())) ? room : replan(room, setup);
    }

    static RoomState replan(RoomState room, Setup setup) {
        Enemy enemy = room.enemy();
        Cell goal = goal(enemy.state(), room.player(), room.patrol());
        return room.with(enemy.following(Plan.make(enemy.position(), goal, setup)));
    }

    static Cell goal(State state, Vec player, Patrol patrol) {
        return state == State.PATROL ? patrol.goal() : Cell.at(player, CELL_PX);
    }

    static RoomState walk(RoomState room, Setup setup, Calls calls, Consumer<Event> events) {
        Enemy enemy = room.enemy();
        Steering steering = steer(room, setup, calls);
        Vec step = steering.step();
        Vec position = RoomSettings.walls(setup).slideDisc(enemy.position(), step);
        boolean stuck = position.distanceTo(enemy.position()) < STUCK_SHARE * step.length();
        Enemy moved = new Enemy(
                position,
                steering.facing(),
                step.times(Game.TICKS_PER_SECOND),
                enemy.state(),
                enemy.plan(),
                stuck ? enemy.stuckTicks() + 1 : 0);
        if (moved.isJammed() && !enemy.isJammed()) {
            Why why = Old.why(PathTopic.TOPIC, enemy.plan().inputs());
            events.accept(new Event("room.event.jam", Values.of("at", position), Role.RESULT, why));
        }
        return arrive(room.with(moved).with(steering));
    }

    /** Where it steps toward, which is its own place while it attacks or has no way to go. */
    private static Vec target(RoomState room) {
        Enemy enemy = room.enemy();
        if (enemy.state() == State.ATTACK || !enemy.plan().route().found()) {
            return enemy.position();
        }
        if (!enemy.plan().isWalked()) {
            return enemy.plan().ahead().get(0);
        }
        return enemy.state() == State.CHASE ? room.player() : enemy.position();
    }

    /** It looks where it goes. Standing still, it watches a player that it is after. */
    private static Steering steer(RoomState room, Setup setup, Calls calls) {
        Enemy enemy = room.enemy();
        double speed = setup.get(RoomSettings.ENEMY_SPEED);
        Vec way = speed == 0 ? Vec.ZERO : target(room).minus(enemy.position());
        if (way.isZero() && enemy.state() != State.PATROL) {
            return room.steering().next(room.player().minus(enemy.position()), 0, room.tick(), setup, calls);
        }
        return room.steering().next(way, speed, room.tick(), setup, calls);
    }

    private static RoomState arrive(RoomState room) {
        Enemy enemy = room.enemy();
        List<Vec> ahead = enemy.plan().ahead();
        if (!ahead.isEmpty() && enemy.position().distanceTo(ahead.get(0)) <= ARRIVAL_PX) {
            enemy = enemy.following(enemy.plan().onward());
        }
        boolean atPoint = enemy.state() == State.PATROL && enemy.plan().isWalked();
        return room.with(enemy).with(atPoint ? room.patrol().onward() : room.patrol());
    }
}

package glassroom.chapters.room.game;

import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.algo.room.Vision.Sight;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.states.StateSample;
import glassroom.chapters.room.states.StatesInput;
import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.vision.VisionInput;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Why;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Consumer;

/** The first half of the enemy's tick: it looks, picks its state, and plans a path if it must. */
final class EnemyThinking {
    static final String STATE_EVENT = "room.event.state";

    private EnemyThinking() {}

    /** The look at the start of a game, which changes no state. */
    static EnemySenses firstLook(Enemy enemy, Vec player, RoomRules rules, Calls calls) {
        Sight sight = calls.run(VisionTopic.TOPIC, rules.look(enemy, player));
        calls.run(StatesTopic.TOPIC, question(enemy.state(), sight, rules));
        return new EnemySenses(sight, enemy.state(), List.of());
    }

    /** If it is {@code sampled}, this look is added to the history. */
    static RoomState think(RoomState before, boolean sampled, RoomRules rules, Calls calls, Consumer<Event> events) {
        Enemy enemy = before.enemy();
        VisionInput look = rules.look(enemy, before.player());
        Sight sight = calls.run(VisionTopic.TOPIC, look);
        Call<StatesInput, List<State>> decision = calls.make(StatesTopic.TOPIC, question(enemy.state(), sight, rules));
        State next = decision.input().stateAfter(0, decision.output());

        boolean isRight = calls.isReference(VisionTopic.TOPIC) && calls.isReference(StatesTopic.TOPIC);
        List<StateSample> history = before.senses().history();
        EnemySenses senses = new EnemySenses(sight, isRight ? next : rightState(before, look, rules), history);
        RoomState room = before.withMind(null).with(sampled ? senses.remembering(next) : senses);
        calls.show(decision.seenWith(StatesSettings.HISTORY, room.senses().history()));

        if (next != enemy.state()) {
            Why why = decision.seenWith(StatesSettings.HISTORY, history).why();
            events.accept(new Event(STATE_EVENT, Values.of("state", next), RoomActors.role(next), why));
            return replan(room.with(enemy.in(next)), rules, calls);
        }
        return replanIfGoalMoved(room, rules, calls);
    }

    private static State rightState(RoomState before, VisionInput look, RoomRules rules) {
        Sight sight = Calls.reference(VisionTopic.TOPIC, look);
        return Calls.reference(StatesTopic.TOPIC, question(before.senses().rightState(), sight, rules))
                .get(0);
    }

    private static StatesInput question(State state, Sight sight, RoomRules rules) {
        return new StatesInput(state, EnemySenses.distance(sight), sight.sees(), rules.ranges());
    }

    static RoomState replanIfGoalMoved(RoomState room, RoomRules rules, Calls calls) {
        return room.enemy().plan().goal().equals(goal(room)) ? room : replan(room, rules, calls);
    }

    static RoomState replan(RoomState room, RoomRules rules, Calls calls) {
        Enemy enemy = room.enemy();
        return room.with(enemy.following(PlannedPath.make(enemy.position(), goal(room), rules, calls)));
    }

    private static Cell goal(RoomState room) {
        EnemyMind mind = room.mind();
        return mind == null
                ? goal(room.enemy().state(), room.player(), room.patrol())
                : Cell.at(mind.destination(), RoomSettings.CELL_PX);
    }

    static Cell goal(State state, Vec player, Patrol patrol) {
        return state == State.PATROL ? patrol.goal() : Cell.at(player, RoomSettings.CELL_PX);
    }
}

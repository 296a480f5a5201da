package glassroom.chapters.room.game;

import glassroom.algo.room.EnemyBrain.Memory;
import glassroom.algo.room.EnemyBrain.Order;
import glassroom.algo.room.EnemyBrain.Senses;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.algo.room.Vision.Sight;
import glassroom.chapters.room.brain.BrainInput;
import glassroom.chapters.room.brain.BrainTopic;
import glassroom.chapters.room.figures.RoomActors;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.math.Vec;
import glassroom.text.Names;
import glassroom.trace.Values;
import java.util.function.Consumer;

/** The first half of the enemy's tick while a learner's brain takes the place of the state machine. */
record BrainThinking(RoomRules rules, Calls calls, Consumer<Event> events) {
    static final String STATE_EVENT = "brain.event.state";

    /** Hands the brain the memory that it last returned. */
    RoomState think(RoomState room) {
        Vec position = room.enemy().position();
        boolean atPoint = EnemyWalking.isAt(position, room.patrol().goal().centre(RoomSettings.CELL_PX), calls);
        RoomState onward = atPoint ? room.with(room.patrol().onward()) : room;
        EnemyMind mind = room.mind();
        if (mind == null) {
            return ask(onward, false, firstMemory(room));
        }
        boolean hasNoWay = !mind.onlyLooks() && !room.enemy().plan().found();
        boolean arrived = hasNoWay || EnemyWalking.isAt(position, mind.destination(), calls);
        return ask(onward, arrived, mind.order().memory());
    }

    /** Makes this tick's decision again from the same memory, so that a drag or an edit runs down no timer. */
    RoomState rethink(RoomState room) {
        EnemyMind mind = room.mind();
        return mind == null
                ? ask(room, false, firstMemory(room))
                : ask(room, mind.asked().senses().arrived(), mind.asked().memory());
    }

    /** The brain takes over in the state that the enemy is in. */
    private static Memory firstMemory(RoomState room) {
        return new Memory(Names.of(room.enemy().state()), room.enemy().position(), 0);
    }

    private RoomState ask(RoomState before, boolean arrived, Memory memory) {
        Enemy enemy = before.enemy();
        RoomWalls walls = rules.walls();
        Sight sight = calls.run(VisionTopic.TOPIC, rules.look(enemy, before.player()));
        Senses senses = new Senses(
                before.tick(),
                enemy.position(),
                enemy.facing(),
                sight.sees(),
                before.player(),
                before.patrol().goal().centre(RoomSettings.CELL_PX),
                arrived,
                walls.grid());
        Call<BrainInput, Order> call = calls.show(calls.make(BrainTopic.TOPIC, new BrainInput(senses, memory)));
        Order order = call.output();
        EnemyMind mind = new EnemyMind(call.input(), order, walls.place(order.target(), walls::slideDisc));
        State likeness = call.input().likeness(order);
        EnemyMind earlier = before.mind();
        if (!mind.state().equals(earlier == null ? memory.state() : earlier.state())) {
            Values facts = Values.of("state", mind.state());
            events.accept(new Event(STATE_EVENT, facts, RoomActors.role(likeness), call.why()));
        }
        RoomState room = before.withMind(mind)
                .with(enemy.in(likeness))
                .with(new EnemySenses(sight, likeness, before.senses().history()));
        return mind.onlyLooks() ? room : EnemyThinking.replanIfGoalMoved(room, rules, calls);
    }
}

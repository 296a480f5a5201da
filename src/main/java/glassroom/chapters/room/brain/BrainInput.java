package glassroom.chapters.room.brain;

import glassroom.algo.room.EnemyBrain.Memory;
import glassroom.algo.room.EnemyBrain.Order;
import glassroom.algo.room.EnemyBrain.Senses;
import glassroom.algo.room.EnemyStateMachine.State;

/** All that a brain is told in one tick. */
public record BrainInput(Senses senses, Memory memory) {
    /** Which of our three states an order is most like. That gives the enemy its colour. */
    public State likeness(Order order) {
        if (order.attacks()) {
            return State.ATTACK;
        }
        return order.target().equals(senses.patrolPoint()) ? State.PATROL : State.CHASE;
    }
}

package glassroom.chapters.room.game;

import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.math.Vec;

/**
 * The enemy at one tick.
 *
 * @param velocity what it tried to move at, whether or not a wall let it
 * @param stuckTicks for how long it has pushed without getting anywhere
 */
public record Enemy(Vec position, double facing, Vec velocity, State state, PlannedPath plan, int stuckTicks) {
    private static final int JAMMED_AFTER_TICKS = 20;

    public boolean isJammed() {
        return stuckTicks >= JAMMED_AFTER_TICKS;
    }

    Enemy at(Vec newPosition) {
        return new Enemy(newPosition, facing, velocity, state, plan, stuckTicks);
    }

    Enemy in(State newState) {
        return new Enemy(position, facing, velocity, newState, plan, stuckTicks);
    }

    Enemy following(PlannedPath newPlan) {
        return new Enemy(position, facing, velocity, state, newPlan, 0);
    }
}

package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.lesson.Calls;
import java.util.stream.DoubleStream;

/**
 * Which thresholds two of the guards use. They are found by asking the code in use, so the diagram shows what it does.
 *
 * @param giveUp beyond this, a chase or an attack ends
 * @param backToChase up to this, an attack that is out of reach goes back to a chase
 */
record GuardLimits(double giveUp, double backToChase) {
    private static final double JUST_BEYOND = 1e-6;

    static GuardLimits of(Ranges ranges, Calls calls) {
        double giveUp = DoubleStream.of(ranges.attackRange(), ranges.chaseRange(), ranges.leashRange())
                .filter(threshold -> beyond(threshold, State.CHASE, ranges, calls) == State.PATROL)
                .min()
                .orElse(ranges.leashRange());
        boolean keepsAttacking = ranges.chaseRange() >= ranges.attackRange()
                && beyond(ranges.chaseRange(), State.ATTACK, ranges, calls) == State.ATTACK;
        return new GuardLimits(giveUp, keepsAttacking ? ranges.chaseRange() : giveUp);
    }

    private static State beyond(double threshold, State state, Ranges ranges, Calls calls) {
        StatesInput input = new StatesInput(state, threshold + JUST_BEYOND, true, ranges);
        return input.stateAfter(0, calls.answer(StatesTopic.TOPIC, input));
    }
}

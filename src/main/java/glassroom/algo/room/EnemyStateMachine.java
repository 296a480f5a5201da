package glassroom.algo.room;

import glassroom.trace.Probe;

/** Decides what the enemy does: patrol, chase or attack. */
public final class EnemyStateMachine {
    public enum Label {
        TICK,
        SPOTS,
        LOSES,
        REACHES,
        MISSES
    }

    /** What the enemy is doing. */
    public enum State {
        PATROL,
        CHASE,
        ATTACK
    }

    /** The distances at which it attacks, chases and gives up. */
    public record Ranges(double attackRange, double chaseRange, double leashRange) {}

    private EnemyStateMachine() {}

    /** The state after one tick, which changes it once at most. */
    public static State next(State state, double distance, boolean sees, Ranges ranges, Probe probe) {
        probe.with("state", state).with("distance", distance).with("sees", sees).at(Label.TICK);
        if (state == State.PATROL) {
            boolean spots = distance <= ranges.chaseRange() && sees;
            probe.with("distance", distance)
                    .with("chaseRange", ranges.chaseRange())
                    .with("sees", sees)
                    .with("spots", spots)
                    .at(Label.SPOTS);
            return spots ? State.CHASE : State.PATROL;
        }
        double limit;
        if (probe.pitfall("one-threshold")) {
            // It gives up at the very distance at which it starts.
            limit = ranges.chaseRange();
        } else {
            // It gives up farther out than it starts, so it never flickers.
            limit = ranges.leashRange();
        }
        boolean loses = distance > limit;
        probe.with("distance", distance)
                .with("limit", limit)
                .with("loses", loses)
                .at(Label.LOSES);
        if (loses) {
            return State.PATROL;
        }
        if (state == State.CHASE) {
            boolean reaches = distance <= ranges.attackRange();
            probe.with("distance", distance)
                    .with("attackRange", ranges.attackRange())
                    .with("reaches", reaches)
                    .at(Label.REACHES);
            return reaches ? State.ATTACK : State.CHASE;
        }
        // It is attacking. Has the player stepped out of reach?
        boolean misses = distance > ranges.attackRange();
        if (probe.pitfall("attack-gap")) {
            misses = misses && distance <= ranges.chaseRange();
        }
        probe.with("distance", distance)
                .with("attackRange", ranges.attackRange())
                .with("misses", misses)
                .at(Label.MISSES);
        return misses ? State.CHASE : State.ATTACK;
    }
}

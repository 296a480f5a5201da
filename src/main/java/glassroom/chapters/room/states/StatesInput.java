package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.lesson.settings.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A first state, and the player's distance at each of one or more ticks. Its output is the state after each tick. */
public record StatesInput(State state, List<Double> distances, boolean sees, Ranges ranges) {
    /** For one tick. */
    public StatesInput(State state, double distance, boolean sees, Ranges ranges) {
        this(state, List.of(distance), sees, ranges);
    }

    static StatesInput of(Setup setup) {
        return new StatesInput(
                setup.get(StatesSettings.STATE),
                setup.get(StatesSettings.DISTANCES),
                setup.get(StatesSettings.SEES),
                StatesSettings.ranges(setup));
    }

    Setup toSetup() {
        return Setup.DEFAULTS
                .with(StatesSettings.STATE, state)
                .with(StatesSettings.DISTANCES, distances)
                .with(StatesSettings.SEES, sees)
                .with(StatesSettings.ATTACK_RANGE, ranges.attackRange())
                .with(StatesSettings.CHASE_RANGE, ranges.chaseRange())
                .with(StatesSettings.LEASH_RANGE, ranges.leashRange());
    }

    /** The state after each tick, by a function from the state before and the distance. */
    List<State> states(BiFunction<State, Double, State> next) {
        List<State> states = new ArrayList<>();
        State now = state;
        for (double distance : distances) {
            now = next.apply(now, distance);
            states.add(now);
        }
        return List.copyOf(states);
    }

    /** The state that an output gives after a tick. Where the output is too short, its last state stays. */
    public State stateAfter(int tick, List<State> output) {
        return output.isEmpty() ? state : output.get(Math.min(tick, output.size() - 1));
    }
}

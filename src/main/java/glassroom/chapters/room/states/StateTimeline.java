package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.State;
import java.util.List;
import java.util.stream.IntStream;

/** A state, and what became of it tick by tick. */
record StateTimeline(State first, List<StateSample> ticks) {
    static StateTimeline of(StatesInput input, List<State> output) {
        return new StateTimeline(
                input.state(),
                IntStream.range(0, input.distances().size())
                        .mapToObj(tick -> new StateSample(input.distances().get(tick), input.stateAfter(tick, output)))
                        .toList());
    }

    State before(int tick) {
        return tick == 0 ? first : ticks.get(tick - 1).state();
    }

    long changes() {
        return IntStream.range(0, ticks.size())
                .filter(tick -> ticks.get(tick).state() != before(tick))
                .count();
    }
}

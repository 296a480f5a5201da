package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.Label;
import glassroom.algo.room.EnemyStateMachine.Ranges;
import glassroom.algo.room.EnemyStateMachine.State;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The tick that a moment belongs to, and how far its decision has got.
 *
 * @param guards the steps of this tick that have tested a guard so far
 */
record CurrentTick(
        Moment<StatesInput, List<State>> moment,
        StateTimeline timeline,
        GuardLimits limits,
        int tick,
        List<Step> guards) {
    /** For how many samples of the game's history a transition stays lit, since it fires for just one tick. */
    private static final int AFTERGLOW_SAMPLES = 8;

    static CurrentTick of(Moment<StatesInput, List<State>> moment) {
        StateTimeline timeline = StateTimeline.of(moment.input(), moment.output());
        GuardLimits limits = GuardLimits.of(moment.input().ranges(), moment.calls());
        if (moment.steps().isEmpty()) {
            return new CurrentTick(moment, timeline, limits, timeline.ticks().size() - 1, List.of());
        }
        List<Step> past = moment.past();
        int[] starts = IntStream.range(0, past.size())
                .filter(index -> past.get(index).is(Label.TICK))
                .toArray();
        return new CurrentTick(
                moment, timeline, limits, starts.length - 1, past.subList(starts[starts.length - 1] + 1, past.size()));
    }

    Setup setup() {
        return moment.setup();
    }

    Ranges ranges() {
        return moment.input().ranges();
    }

    double distance() {
        return timeline.ticks().get(tick).distance();
    }

    State before() {
        return timeline.before(tick);
    }

    boolean isDecided() {
        return moment.isLast() || moment.next().is(Label.TICK);
    }

    State state() {
        return isDecided() ? timeline.ticks().get(tick).state() : before();
    }

    /** The last step of this tick, which may lie ahead. Only a question may look at it. */
    Step decidingStep() {
        List<Step> steps = moment.steps();
        int last = moment.index();
        while (last + 1 < steps.size() && !steps.get(last + 1).is(Label.TICK)) {
            last++;
        }
        return steps.get(last);
    }

    /** The state that it should be in, if that is another. */
    Optional<State> rightState() {
        return moment.ghost()
                .filter(right -> isDecided())
                .map(right -> right.get(tick))
                .filter(right -> right != state());
    }

    /** The state that it has just left, or the present one if it has left none. */
    State left() {
        List<StateSample> history = setup().get(StatesSettings.HISTORY);
        if (state() == before() && tick == 0 && isDecided()) {
            for (int i = history.size() - 1; i >= Math.max(0, history.size() - AFTERGLOW_SAMPLES); i--) {
                if (history.get(i).state() != state()) {
                    return history.get(i).state();
                }
            }
        }
        return before();
    }

    /** How this tick's test of a guard came out, if it has run. */
    Optional<Boolean> verdict(State from, Label guard) {
        return guards.stream()
                .filter(step -> from == before() && step.is(guard))
                .map(step -> step.values().flag(Step.id(guard)))
                .findFirst();
    }
}

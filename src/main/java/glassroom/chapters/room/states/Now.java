package glassroom.chapters.room.states;

import glassroom.algo.room.Mind.State;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a moment stands in its run.
 *
 * @param guards the steps of this tick that have tested a guard so far
 */
record Now(Moment<Setup, Course> moment, int tick, List<Step> guards) {
    /** For how many samples of the game's history a transition stays lit, since it fires for just one tick. */
    private static final int AFTERGLOW_SAMPLES = 8;

    static Now of(Moment<Setup, Course> moment) {
        List<Step> past = moment.past();
        int[] starts = IntStream.range(0, past.size())
                .filter(index -> past.get(index).label().equals("tick"))
                .toArray();
        return new Now(moment, starts.length - 1, past.subList(starts[starts.length - 1] + 1, past.size()));
    }

    Setup setup() {
        return moment.setup();
    }

    double distance() {
        return moment.output().ticks().get(tick).distance();
    }

    State before() {
        return moment.output().before(tick);
    }

    boolean isDecided() {
        return moment.isLast() || moment.steps().get(moment.index() + 1).label().equals("tick");
    }

    State state() {
        return isDecided() ? moment.output().ticks().get(tick).state() : before();
    }

    /** The state that it would be in with no pitfall, if that is another. */
    Optional<State> rightState() {
        return moment.ghost()
                .filter(right -> isDecided())
                .map(right -> right.ticks().get(tick).state())
                .filter(right -> right != state());
    }

    /** The state that it has just left, or the present one if it has left none. */
    State left() {
        List<Sample> history = setup().get(StatesSettings.HISTORY);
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
    Optional<Boolean> verdict(State from, String guard) {
        return guards.stream()
                .filter(step -> from == before() && step.label().equals(guard))
                .map(step -> step.values().flag(guard))
                .findFirst();
    }
}

package glassroom.chapters.room.states;

import glassroom.algo.room.EnemyStateMachine.State;
import java.util.ArrayList;
import java.util.List;

/** The distance at one moment, and the state that it led to. */
public record StateSample(double distance, State state) {
    /** In a history, there is one sample for this many ticks. */
    public static final int EVERY_TICKS = 6;

    /** The most samples that a history keeps. */
    public static final int MOST = 80;

    /** A history with one more sample, less its oldest if it was full. */
    public List<StateSample> after(List<StateSample> history) {
        List<StateSample> longer =
                new ArrayList<>(history.subList(Math.max(0, history.size() + 1 - MOST), history.size()));
        longer.add(this);
        return List.copyOf(longer);
    }
}

package glassroom.playback.stepping;

import glassroom.lesson.Run;
import glassroom.math.Numbers;
import java.util.Arrays;

/** The steps of a run that the cursor stops at: every line, or the end of every larger idea. */
public final class StepIndex {
    private final int size;
    private final int[] strides;

    private StepIndex(int size, int[] strides) {
        this.size = size;
        this.strides = strides;
    }

    public static StepIndex of(Run run, boolean byLine) {
        return new StepIndex(run.size(), byLine ? new int[0] : run.strides());
    }

    public int count() {
        return strides.length == 0 ? size : strides.length;
    }

    /** The step at which a stop lies, for the nearest stop that there is. */
    public int step(int stop) {
        int within = Numbers.clamp(stop, 0, count() - 1);
        return strides.length == 0 ? within : strides[within];
    }

    /** The stop that a step lies at or leads up to. */
    public int stop(int step) {
        int found = strides.length == 0 ? step : Arrays.binarySearch(strides, step);
        return found < 0 ? -found - 1 : found;
    }

    /** The step that lies some stops on from a step, or back if the count is negative. */
    int moved(int step, int stops) {
        int stop = stop(step);
        boolean between = step(stop) != step;
        return step(stop + stops - (between && stops > 0 ? 1 : 0));
    }
}

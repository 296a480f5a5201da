package glassroom.playback.recording;

import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a recording began, with the inputs of the seconds that it has forgotten. Those can no longer be scrubbed to, but
 * a saved scene needs them to reach the rest.
 *
 * @param whole false once there were too many inputs to keep
 */
public record InputLog(Setup start, List<Stamped<Input>> inputs, boolean whole) {
    private static final int MOST_INPUTS = 20_000;

    InputLog after(List<? extends Segment<?>> forgotten) {
        List<Stamped<Input>> more =
                forgotten.stream().flatMap(segment -> segment.inputs().stream()).toList();
        if (more.isEmpty() || !whole) {
            return this;
        }
        return inputs.size() + more.size() > MOST_INPUTS
                ? new InputLog(start, List.of(), false)
                : new InputLog(
                        start, Stream.concat(inputs.stream(), more.stream()).toList(), true);
    }
}

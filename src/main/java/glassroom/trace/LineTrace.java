package glassroom.trace;

import glassroom.trace.Listing.Stop;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Learns at which steps of a call a statement ran, by making the call again. One thread uses it at a time. */
public final class LineTrace {
    private final Set<String> pitfalls;
    private final Consumer<Probe> call;
    private final Map<Stop, BitSet> known = new LinkedHashMap<>();

    public LineTrace(Set<String> pitfalls, Consumer<Probe> call) {
        this.pitfalls = pitfalls;
        this.call = call;
    }

    /** The steps at which a breakpoint stops. The caller only reads the set. */
    public BitSet stepsAt(Stop stop) {
        return known.computeIfAbsent(stop, this::trace);
    }

    private BitSet trace(Stop stop) {
        BitSet steps = new BitSet();
        int[] reported = {0};
        call.accept(Probe.tracing(pitfalls, label -> reported[0]++, (file, line) -> {
            if (line == stop.line() && file.equals(stop.file())) {
                steps.set(stop.looksBack() ? Math.max(0, reported[0] - 1) : reported[0]);
            }
        }));
        // What runs after the last step goes with that step.
        if (steps.get(reported[0]) && reported[0] > 0) {
            steps.set(reported[0] - 1);
        }
        steps.clear(reported[0]);
        return steps;
    }
}

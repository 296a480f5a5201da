package glassroom.trace;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What taught code reports to, after each teachable statement: {@code probe.with("angle", angle).at(Label.MEASURE)}.
 * A silent probe keeps no state, so the JIT reduces those calls to a null test.
 */
public final class Probe {
    /** Reports nothing and has no pitfall on. */
    public static final Probe SILENT = silent(Set.of());

    private final Set<String> pitfalls;
    private final boolean anyPitfall;
    private final @Nullable Consumer<Step> listener;
    private final @Nullable Consumer<Enum<?>> labels;
    private final @Nullable ObjIntConsumer<String> lines;
    private Map<String, @Nullable Object> pending = new LinkedHashMap<>();

    private Probe(
            Set<String> pitfalls,
            @Nullable Consumer<Step> listener,
            @Nullable Consumer<Enum<?>> labels,
            @Nullable ObjIntConsumer<String> lines) {
        this.pitfalls = pitfalls;
        this.anyPitfall = !pitfalls.isEmpty();
        this.listener = listener;
        this.labels = labels;
        this.lines = lines;
    }

    public static Probe silent(Set<String> pitfalls) {
        return new Probe(pitfalls, null, null, null);
    }

    /** The listener hears each step at once, while the code waits at that statement. */
    public static Probe reporting(Set<String> pitfalls, Consumer<Step> listener) {
        return new Probe(pitfalls, listener, null, null);
    }

    /** Hears only each step's label, which is quick enough for a run of millions of steps. */
    public static Probe labelling(Set<String> pitfalls, Consumer<Enum<?>> labels) {
        return new Probe(pitfalls, null, labels, null);
    }

    /** Also hears the file and line of each statement that is about to run. */
    static Probe tracing(Set<String> pitfalls, Consumer<Enum<?>> labels, ObjIntConsumer<String> lines) {
        return new Probe(pitfalls, null, labels, lines);
    }

    /** The same pitfalls with no listener, for a call whose steps are not to be shown. */
    public Probe muted() {
        return listener == null && labels == null ? this : silent(pitfalls);
    }

    /** Whether the classic bug of this name is switched on. */
    public boolean pitfall(String id) {
        return anyPitfall && pitfalls.contains(id);
    }

    /** Whether anyone listens for the steps' values. */
    public boolean hasListener() {
        return listener != null;
    }

    /** Adds a value to the coming step. It is kept, so it must be immutable. */
    public Probe with(String name, @Nullable Object value) {
        if (listener != null) {
            pending.put(name, value);
        }
        return this;
    }

    public Probe with(String name, double value) {
        return listener == null ? this : with(name, Double.valueOf(value));
    }

    public Probe with(String name, int value) {
        return listener == null ? this : with(name, Integer.valueOf(value));
    }

    /** Reports that the statement before this call has run. */
    public void at(Enum<?> label) {
        if (listener != null) {
            Values values = new Values(pending);
            pending = new LinkedHashMap<>();
            listener.accept(new Step(Step.id(label), values));
        } else if (labels != null) {
            labels.accept(label);
        }
    }

    /** Passes on a whole step, for code that has no probe calls of its own. */
    public void report(Step step) {
        if (listener != null) {
            listener.accept(step);
        }
    }

    /** Asked only by code that the build adds to the taught code. */
    public boolean tracesLines() {
        return lines != null;
    }

    /** Called only by code that the build adds to the taught code. */
    public void ran(String file, int line) {
        if (lines != null) {
            lines.accept(file, line);
        }
    }

    /** Runs code that may never end for at most {@code budget} steps, and tells whether it finished. */
    public boolean finishesWithin(int budget, Consumer<Probe> code) {
        int[] steps = {0};
        Runnable count = () -> {
            if (++steps[0] > budget) {
                throw new BudgetSpent();
            }
        };
        Consumer<Step> heard = listener == null
                ? null
                : step -> {
                    count.run();
                    listener.accept(step);
                };
        Consumer<Enum<?>> labelled = label -> {
            count.run();
            at(label);
        };
        try {
            code.accept(new Probe(pitfalls, heard, labelled, lines));
            return true;
        } catch (BudgetSpent spent) {
            return false;
        }
    }

    private static final class BudgetSpent extends RuntimeException {
        BudgetSpent() {
            super(null, null, false, false);
        }
    }
}

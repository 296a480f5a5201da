package glassroom.guard.tracing;

import glassroom.guard.runtime.LineHooks;
import glassroom.guard.runtime.Meter;
import glassroom.lesson.code.Fault;
import glassroom.lesson.code.Guard;
import glassroom.lesson.code.Program;
import glassroom.lesson.code.Tracing;
import glassroom.math.Cell;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows one run of the stepper's variant of a learner's code. A step is a line that has just run. */
public final class Tracer implements LineHooks, Tracing {
    /** One call that has not returned. */
    private static final class Invocation {
        final TracedMethod method;
        final int depth;
        final Map<String, @Nullable Object> variables = new LinkedHashMap<>();
        final Set<String> changed = new LinkedHashSet<>();
        int line;
        long stepsAtLoop = -1;

        Invocation(TracedMethod method, int depth) {
            this.method = method;
            this.depth = depth;
        }
    }

    private final List<TracedMethod> methods;
    private final Guard.Listener listener;
    private final Deque<Invocation> stack = new ArrayDeque<>();
    private final IdentityHashMap<Object, Integer> watchedRows = new IdentityHashMap<>();
    private boolean isMuted;
    private long steps;

    public Tracer(List<TracedMethod> methods, Guard.Listener listener) {
        this.methods = methods;
        this.listener = listener;
    }

    @Override
    public <T> T muted(Supplier<T> call) {
        isMuted = true;
        T result = call.get();
        isMuted = false;
        return result;
    }

    @Override
    public void touch(Cell cell) {
        if (!isMuted) {
            listener.touched(cell);
        }
    }

    @Override
    public void expand(Cell cell) {
        if (!isMuted) {
            listener.touched(cell);
            listener.expanded(cell);
        }
    }

    @Override
    public void watch(int[][] table) {
        for (int y = 0; y < table.length; y++) {
            watchedRows.put(table[y], y);
        }
    }

    @Override
    public void read(Object array, int index) {
        Integer row = watchedRows.isEmpty() ? null : watchedRows.get(array);
        if (row != null) {
            touch(new Cell(index, row));
        }
    }

    @Override
    public void entered(int method) {
        stack.push(new Invocation(methods.get(method), Meter.current().depth()));
    }

    @Override
    public void begun() {
        Invocation call = stack.element();
        if (!call.method.name().isEmpty()) {
            step(call, call.method.header(), false, values -> Text.of("code.step.begins", call.method.name()));
        }
        call.changed.clear();
    }

    @Override
    public void stored(@Nullable Object value, String variable) {
        Invocation call = stack.element();
        call.variables.put(variable, value);
        call.changed.add(variable);
        // A parameter only passes on a cell that is known already.
        if (value instanceof Cell cell && call.line > 0) {
            touch(cell);
        }
    }

    @Override
    public void reached(int line, boolean loops) {
        Invocation call = stack.element();
        boolean cameRoundOnOneLine = loops && call.stepsAtLoop == steps;
        if (call.line > 0 && (line != call.line || cameRoundOnOneLine)) {
            step(call, call.line, false, values -> ran(call, values));
            call.changed.clear();
        }
        call.stepsAtLoop = loops ? steps : call.stepsAtLoop;
        call.line = line;
    }

    @Override
    public void caught(int depth) {
        stack.removeIf(call -> call.depth > depth);
    }

    @Override
    public void returned(@Nullable Object value) {
        Invocation call = stack.pop();
        TracedMethod method = call.method;
        step(
                call,
                call.line,
                stack.isEmpty(),
                values -> method.returnsValue()
                        ? Text.of("code.step.returns", method.name().isEmpty(), method.name(), ShownValue.of(value))
                        : Text.of("code.step.ends", method.name().isEmpty(), method.name()));
    }

    /** Adds a last step, at the line where the code was stopped or threw. */
    public void failed(Fault fault) {
        Invocation call = stack.peek();
        if (call != null) {
            isMuted = false;
            step(call, Math.max(1, fault.line()), true, values -> fault.text());
        }
    }

    private void step(Invocation call, int line, boolean mayBeLast, Function<Values, Text> sentence) {
        if (!isMuted) {
            steps++;
            listener.stepped(
                    line,
                    mayBeLast,
                    () -> Meter.current().free(() -> {
                        Values values = values(call, line);
                        return new Step(Program.label(line), values, sentence.apply(values));
                    }));
        }
    }

    private static Values values(Invocation call, int line) {
        Values values = Values.NONE;
        List<String> inScope = call.method.variablesAt(line);
        for (Map.Entry<String, @Nullable Object> variable : call.variables.entrySet()) {
            if (inScope.contains(variable.getKey())) {
                values = values.and(variable.getKey(), ShownValue.of(variable.getValue()));
            }
        }
        Map<String, @Nullable Object> statics = Meter.current().statics().inUse(call.method.owner());
        for (String name : call.method.statics()) {
            if (statics.containsKey(name) && !values.has(name)) {
                values = values.and(name, ShownValue.of(statics.get(name)));
            }
        }
        return values;
    }

    private static Text ran(Invocation call, Values values) {
        List<Text> changes = call.changed.stream()
                .filter(values::has)
                .map(name -> Text.formula("{0} = {1}", name, values.asMap().get(name)))
                .toList();
        return changes.isEmpty() ? Text.of("code.step.ran", call.line) : Text.of("code.step.sets", call.line, changes);
    }
}

package glassroom.lesson.code;

import glassroom.math.Cell;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Notes the line of each step of a learner's code and the cells that it touched, but none of its variables. */
final class StepLog implements Guard.Listener, CellSteps {
    /** Of a longer run, the stepper has these first steps and the last. */
    static final int MOST_STEPS = 500_000;

    private record Touch(int step, Cell cell) {}

    private final List<Touch> touches = new ArrayList<>();
    private final Map<Cell, Integer> firstTouches = new LinkedHashMap<>();
    private final Map<Cell, Integer> expansions = new LinkedHashMap<>();
    private int[] lines = new int[64];
    private int size;
    private @Nullable Step last;

    @Override
    public void stepped(int line, boolean mayBeLast, Supplier<Step> step) {
        if (size == lines.length) {
            lines = Arrays.copyOf(lines, 2 * size);
        }
        size = Math.min(size + 1, MOST_STEPS + 1);
        lines[size - 1] = line;
        last = mayBeLast ? step.get() : null;
    }

    @Override
    public void touched(Cell cell) {
        if (size < MOST_STEPS && touches.size() < MOST_STEPS) {
            touches.add(new Touch(size, cell));
        }
        note(cell, firstTouches);
    }

    @Override
    public void expanded(Cell cell) {
        note(cell, expansions);
    }

    /** The last step of a long run gets the cells of the steps that are left out. */
    private void note(Cell cell, Map<Cell, Integer> firstSteps) {
        if (firstSteps.size() < MOST_STEPS) {
            firstSteps.putIfAbsent(cell, Math.min(size, MOST_STEPS));
        }
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public OptionalInt touchedAt(Cell cell) {
        return stepOf(cell, firstTouches);
    }

    @Override
    public OptionalInt expandedAt(Cell cell) {
        return stepOf(cell, expansions);
    }

    private static OptionalInt stepOf(Cell cell, Map<Cell, Integer> firstSteps) {
        Integer step = firstSteps.get(cell);
        return step == null ? OptionalInt.empty() : OptionalInt.of(step);
    }

    /** Empty if there was no step. */
    Optional<Step> last() {
        return Optional.ofNullable(last);
    }

    BitSet stepsAt(int line) {
        BitSet steps = new BitSet();
        for (int step = 0; step < size; step++) {
            steps.set(step, lines[step] == line);
        }
        return steps;
    }

    Touched touchedBy(int step) {
        return new Touched(
                upTo(step, firstTouches),
                upTo(step, expansions),
                touches.stream()
                        .filter(touch -> touch.step() == step)
                        .map(Touch::cell)
                        .toList(),
                step >= size - 1);
    }

    private static List<Cell> upTo(int step, Map<Cell, Integer> firstSteps) {
        return firstSteps.entrySet().stream()
                .filter(first -> first.getValue() <= step)
                .map(Map.Entry::getKey)
                .toList();
    }
}

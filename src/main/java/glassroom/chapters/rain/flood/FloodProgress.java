package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.math.Cell;
import glassroom.trace.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The flood as it stands after some steps.
 *
 * @param tests the steps that tested the current tile's edges so far
 */
record FloodProgress(List<Cell> queue, Map<Cell, Integer> visited, Optional<Cell> current, List<Step> tests) {
    static FloodProgress after(List<Step> steps) {
        Deque<Cell> queue = new ArrayDeque<>();
        Map<Cell, Integer> visited = new LinkedHashMap<>();
        List<Step> tests = new ArrayList<>();
        Cell current = null;
        for (Step step : steps) {
            if (step.is(Label.SOURCE)) {
                queue.add(step.values().get("source", Cell.class));
                visited.put(queue.getLast(), 0);
            } else if (step.is(Label.WET)) {
                queue.add(step.values().get("next", Cell.class));
                visited.putIfAbsent(queue.getLast(), step.values().get("distance", Integer.class));
            } else if (step.is(Label.TAKE, Label.DONE)) {
                current = queue.poll();
                tests.clear();
            } else if (step.is(Label.EDGE, Label.BORDER)) {
                tests.add(step);
            }
        }
        return new FloodProgress(List.copyOf(queue), visited, Optional.ofNullable(current), tests);
    }

    /** For an output that came with no steps. */
    static FloodProgress ended(FloodedBoard flooded) {
        return new FloodProgress(List.of(), flooded.distances(), Optional.empty(), List.of());
    }
}

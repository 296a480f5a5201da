package glassroom.chapters.rain.board;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Flood;
import glassroom.algo.rain.Side;
import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * How far a flood got.
 *
 * @param distances the wet tiles, in the order reached
 * @param finished false if it was stopped at its step budget
 */
public record Spread(Board board, Map<Cell, Integer> distances, boolean finished) {
    /** A sound flood queues and takes each tile once, and spends two steps at most on each of its edges. */
    private static final int MOST_STEPS_PER_TILE = 10;

    private static final int SPARE_STEPS = 50;

    public static Spread of(Board board, Probe probe) {
        Flood flood = new Flood(board);
        boolean finished = probe.finishesWithin(budget(board), flood::spread);
        return new Spread(board, flood.visited(), finished);
    }

    public static int budget(Board board) {
        return MOST_STEPS_PER_TILE * board.tiles().size() + SPARE_STEPS;
    }

    public boolean isWet(Cell cell) {
        return distances.containsKey(cell);
    }

    public List<Cell> dryPlants() {
        return board.plants().stream().filter(plant -> !isWet(plant)).toList();
    }

    public int wetPlants() {
        return board.plants().size() - dryPlants().size();
    }

    public boolean watered() {
        return dryPlants().isEmpty();
    }

    /** The openings of wet tiles that meet no opening. */
    public List<Edge> leaks() {
        return distances.keySet().stream()
                .flatMap(tile -> Edge.around(tile).stream())
                .filter(edge -> edge.isOpenOn(board) && !edge.reversed().isOpenOn(board))
                .toList();
    }

    /** The side by which water first came into a tile. A source has none. */
    public Optional<Side> inlet(Cell cell) {
        int before = distances.getOrDefault(cell, 0) - 1;
        return Edge.around(cell).stream()
                .filter(edge -> Objects.equals(distances.get(edge.next()), before))
                .filter(edge -> edge.reversed().isOpenOn(board))
                .min(Comparator.comparing(edge -> !edge.isOpenOn(board)))
                .map(Edge::side);
    }

    /** The last wet edge on the way to a dry plant: along the plan if there is one, or else the nearest. */
    public Optional<Edge> breakBefore(Cell plant, Optional<Plan> plan) {
        Set<Cell> seen = new LinkedHashSet<>(Set.of(plant));
        Deque<Cell> queue = new ArrayDeque<>(List.of(plant));
        while (!queue.isEmpty()) {
            for (Edge edge : Edge.around(queue.remove())) {
                if (board.contains(edge.next())
                        && plan.map(way -> way.uses(edge)).orElse(true)) {
                    if (isWet(edge.next())) {
                        return Optional.of(edge.reversed());
                    } else if (seen.add(edge.next())) {
                        queue.add(edge.next());
                    }
                }
            }
        }
        return Optional.empty();
    }
}

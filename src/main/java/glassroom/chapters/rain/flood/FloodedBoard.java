package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Side;
import glassroom.algo.rain.WetTile;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.puzzle.WateringPlan;
import glassroom.math.Cell;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A flood's output laid on its board, to find its dry plants, leaks and breaks.
 *
 * @param distances the wet tiles, in the order reached
 */
public record FloodedBoard(PipeBoard board, Map<Cell, Integer> distances, boolean watered, boolean finished) {
    /** A wrong output may name tiles that the board lacks. They are left out. */
    public static FloodedBoard of(FloodInput input, FloodOutput output) {
        Map<Cell, Integer> distances = new LinkedHashMap<>();
        for (WetTile tile : output.wet()) {
            if (input.board().contains(tile.cell())) {
                distances.putIfAbsent(tile.cell(), tile.distance());
            }
        }
        return new FloodedBoard(
                input.board(), Collections.unmodifiableMap(distances), output.watered(), output.finished());
    }

    public boolean isWet(Cell cell) {
        return distances.containsKey(cell);
    }

    /** The first tile in reading order that only one of two floods has wet. */
    public Optional<Cell> firstDifference(FloodedBoard other) {
        return board.cells().stream()
                .filter(cell -> isWet(cell) != other.isWet(cell))
                .findFirst();
    }

    public List<Cell> dryPlants() {
        return board.plants().stream().filter(plant -> !isWet(plant)).toList();
    }

    public int wetPlants() {
        return board.plants().size() - dryPlants().size();
    }

    /** The openings of wet tiles that meet no opening. */
    public List<TileEdge> leaks() {
        return distances.keySet().stream()
                .flatMap(tile -> TileEdge.around(tile).stream())
                .filter(edge -> edge.isOpenOn(board) && !edge.reversed().isOpenOn(board))
                .toList();
    }

    /** The side by which water first came into a tile. A source has none. */
    public Optional<Side> inlet(Cell cell) {
        int before = distances.getOrDefault(cell, 0) - 1;
        return TileEdge.around(cell).stream()
                .filter(edge -> Objects.equals(distances.get(edge.next()), before))
                .filter(edge -> edge.reversed().isOpenOn(board))
                .min(Comparator.comparing(edge -> !edge.isOpenOn(board)))
                .map(TileEdge::side);
    }

    /** The last wet edge on the way to a dry plant: along the plan if there is one, or else the nearest. */
    public Optional<TileEdge> breakBefore(Cell plant, Optional<WateringPlan> plan) {
        Set<Cell> seen = new LinkedHashSet<>(Set.of(plant));
        Deque<Cell> queue = new ArrayDeque<>(List.of(plant));
        while (!queue.isEmpty()) {
            for (TileEdge edge : TileEdge.around(queue.remove())) {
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

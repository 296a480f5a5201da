package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How far a flood got.
 *
 * @param wet in the order reached
 * @param watered whether it says that every plant is wet
 * @param finished false if it was stopped at its step budget
 */
public record FloodOutput(List<WetTile> wet, boolean watered, boolean finished) {
    /** A tile, and how many tiles it is from a source. */
    public record WetTile(Cell cell, int distance) {}

    public FloodOutput {
        wet = List.copyOf(wet);
    }

    /** Runs our flood, and stops it if it does not end. */
    static FloodOutput compute(FloodInput input, Probe probe) {
        PipeBoard board = input.board();
        List<Cell> plants = board.plants();
        Map<Cell, Integer> visited = new LinkedHashMap<>();
        boolean[] watered = {false};
        boolean finished = probe.finishesWithin(
                input.stepBudget(),
                limited -> watered[0] = Flood.spread(board.masks(), board.sources(), plants, visited, limited));
        List<WetTile> wet = visited.entrySet().stream()
                .map(tile -> new WetTile(tile.getKey(), tile.getValue()))
                .toList();
        return new FloodOutput(wet, finished ? watered[0] : visited.keySet().containsAll(plants), finished);
    }
}

package glassroom.chapters.rain.game;

import glassroom.chapters.rain.flood.FloodedBoard;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * When the water of a flood reaches each tile, so that it can be seen to run.
 *
 * @param arrivals the tick at which it comes into each wet tile
 */
public record WaterAnimation(FloodedBoard flooded, Map<Cell, Integer> arrivals) {
    private static final int GROWING_TICKS = 24;

    /** Water that sets out from the sources at a tick. */
    static WaterAnimation poured(FloodedBoard flooded, int tick) {
        return new WaterAnimation(flooded, Map.of()).following(flooded, tick);
    }

    /** Water that has already reached every wet tile. */
    static WaterAnimation still(FloodedBoard flooded) {
        return poured(flooded, Integer.MIN_VALUE / 2);
    }

    /** Tiles that stay wet keep their water, and it runs on from them. */
    WaterAnimation following(FloodedBoard next, int tick) {
        Map<Cell, Integer> times = new LinkedHashMap<>();
        // Other code may list the tiles in any order.
        List<Cell> nearestFirst = next.distances().entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        for (Cell cell : nearestFirst) {
            int reached = next.inlet(cell)
                    .map(side -> times.getOrDefault(side.of(cell), tick) + ticksPerTile())
                    .orElse(tick);
            times.put(cell, arrivals.getOrDefault(cell, Math.max(tick, reached)));
        }
        return new WaterAnimation(next, Map.copyOf(times));
    }

    /** How far through a tile it has run, from 0 to 1. */
    public double filled(Cell cell, int tick) {
        return share(cell, tick, ticksPerTile());
    }

    public double bloom(Cell plant, int tick) {
        return share(plant, tick - ticksPerTile() / 2, GROWING_TICKS);
    }

    /** How far the dry plants have wilted, from 0 to 1. */
    public double wilt(int tick) {
        return Numbers.clamp(1 + (double) (tick - endTick()) / GROWING_TICKS, 0, 1);
    }

    /** When it has stopped running, and the plants have bloomed or wilted. */
    int endTick() {
        return arrivals.values().stream().max(Integer::compare).orElse(0) + ticksPerTile() + GROWING_TICKS;
    }

    private double share(Cell cell, int tick, int length) {
        return Numbers.clamp((double) (tick - arrivals.getOrDefault(cell, tick)) / length, 0, 1);
    }

    private int ticksPerTile() {
        return flooded.board().longestSide() > 8 ? 4 : 7;
    }
}

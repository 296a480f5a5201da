package glassroom.chapters.rain;

import glassroom.chapters.rain.board.Spread;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A flood laid out in time, so that it can be seen to run.
 *
 * @param arrivals the tick at which it comes into each wet tile
 */
record Water(Spread spread, Map<Cell, Integer> arrivals) {
    private static final int GROWING_TICKS = 24;

    /** Water that sets out from the sources at a tick. */
    static Water poured(Spread spread, int tick) {
        return new Water(spread, Map.of()).following(spread, tick);
    }

    /** Water that has long since run its course. */
    static Water still(Spread spread) {
        return poured(spread, Integer.MIN_VALUE / 2);
    }

    /** Tiles that stay wet keep their water, and it runs on from them. */
    Water following(Spread next, int tick) {
        Map<Cell, Integer> times = new LinkedHashMap<>();
        for (Cell cell : next.distances().keySet()) {
            int reached = next.inlet(cell)
                    .map(side -> times.getOrDefault(side.of(cell), tick) + ticksPerTile())
                    .orElse(tick);
            times.put(cell, arrivals.getOrDefault(cell, Math.max(tick, reached)));
        }
        return new Water(next, Map.copyOf(times));
    }

    /** How far through a tile it has run, from 0 to 1. */
    double filled(Cell cell, int tick) {
        return share(cell, tick, ticksPerTile());
    }

    double bloom(Cell plant, int tick) {
        return share(plant, tick - ticksPerTile() / 2, GROWING_TICKS);
    }

    /** How far the dry plants have wilted, from 0 to 1. */
    double wilt(int tick) {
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
        return spread.board().longestSide() > 8 ? 4 : 7;
    }
}

package glassroom.algo.rain;

import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Water spreading breadth-first from every source of a board, whose masks are given row by row. */
public final class Flood {
    public enum Label {
        SOURCE,
        TAKE,
        BORDER,
        EDGE,
        SEEN,
        WET,
        DONE
    }

    private Flood() {}

    /**
     * Whether water from the sources reaches every plant.
     *
     * @param visited empty at first. It is the caller's, so that it shows how far a flood got even if that is stopped
     */
    public static boolean spread(
            int[][] masks, List<Cell> sources, List<Cell> plants, Map<Cell, Integer> visited, Probe probe) {
        // visited starts empty, and gets each wet tile with its distance.
        List<Cell> queue = new ArrayList<>();
        for (Cell source : sources) {
            visited.put(source, 0);
            queue.add(source);
            probe.with("source", source).at(Label.SOURCE);
        }
        while (!queue.isEmpty()) {
            Cell tile = queue.remove(0); // First in, first out.
            probe.with("tile", tile).with("waiting", queue.size()).at(Label.TAKE);
            for (Side side : Side.values()) {
                Cell next = side.of(tile);
                if (!isInside(masks, next)) {
                    probe.with("tile", tile).with("side", side).at(Label.BORDER);
                    continue;
                }
                if (crosses(masks, tile, side, next, probe)) {
                    if (!probe.pitfall("no-visited")) {
                        if (visited.containsKey(next)) {
                            probe.with("next", next).at(Label.SEEN);
                            continue;
                        }
                    }
                    int distance = visited.getOrDefault(tile, 0) + 1;
                    visited.putIfAbsent(next, distance);
                    queue.add(next);
                    probe.with("next", next).with("distance", distance).at(Label.WET);
                }
            }
        }
        probe.with("watered", allWet(plants, visited)).at(Label.DONE);
        return allWet(plants, visited);
    }

    /** Whether water passes from a tile to the next one on a side. */
    private static boolean crosses(int[][] masks, Cell tile, Side side, Cell next, Probe probe) {
        // & keeps only the bit of one side, so 0 means closed.
        int out = masks[tile.y()][tile.x()] & side.bit();
        int in = masks[next.y()][next.x()] & side.opposite().bit();
        boolean open;
        if (probe.pitfall("one-sided")) {
            open = out != 0;
        } else {
            open = out != 0 && in != 0;
        }
        probe.with("tile", tile)
                .with("side", side)
                .with("next", next)
                .with("out", out)
                .with("in", in)
                .with("open", open)
                .at(Label.EDGE);
        return open;
    }

    /** Whether the board has a tile at a cell. */
    private static boolean isInside(int[][] masks, Cell cell) {
        int width = masks[0].length;
        int height = masks.length;
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    /** Whether the water has reached all of the plants. */
    private static boolean allWet(List<Cell> plants, Map<Cell, Integer> visited) {
        for (Cell plant : plants) {
            if (!visited.containsKey(plant)) {
                return false;
            }
        }
        return true;
    }
}

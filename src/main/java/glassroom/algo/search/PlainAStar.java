package glassroom.algo.search;

import glassroom.algo.search.fast.PathMap;
import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** The loop of {@link AStar} on cells and the JDK's collections. A learner's starters are made from it. */
@SuppressWarnings("NullAway") // A cell has its g before anything reads it.
public final class PlainAStar {
    /** A cell in the open list, with its scores when it was put there. */
    record Entry(Cell cell, double f, double h) {}

    private PlainAStar() {}

    /** The path from the start to the goal: empty if there is none. */
    public static List<Cell> findPath(PathMap map, Cell start, Cell goal, Probe probe) {
        if (probe.pitfall("walls-wiped")) {
            map = map.rebuilt(); // A fresh grid, without the walls.
        }
        if (map.isWall(start) || map.isWall(goal)) {
            return List.of();
        }
        Map<Cell, Double> g = new HashMap<>(); // Each cell's cost so far.
        Map<Cell, Cell> parents = new HashMap<>();
        Set<Cell> closed = new HashSet<>();
        // The lowest f goes first, and of those the nearest to the goal.
        Comparator<Entry> byF = Comparator.comparingDouble(Entry::f);
        PriorityQueue<Entry> open = new PriorityQueue<>(byF.thenComparingDouble(Entry::h));
        g.put(start, 0.0);
        open.add(entry(start, 0.0, goal));
        while (!open.isEmpty()) {
            Cell current = open.remove().cell();
            if (current.equals(goal)) {
                return pathTo(goal, parents);
            }
            if (closed.contains(current)) {
                continue; // An old entry: a cheaper one came first.
            }
            closed.add(current);
            for (Cell next : map.neighbours(current)) {
                if (closed.contains(next)) {
                    continue;
                }
                if (relax(map, current, next, g, parents)) {
                    open.add(entry(next, g.get(next), goal));
                    if (probe.pitfall("stop-on-discovery")) {
                        if (next.equals(goal)) {
                            return pathTo(goal, parents);
                        }
                    }
                }
            }
        }
        return List.of();
    }

    /** If current is a cheaper way to next, notes it and returns true. */
    static boolean relax(PathMap map, Cell current, Cell next, Map<Cell, Double> g, Map<Cell, Cell> parents) {
        double offer = g.get(current) + map.cost(current, next);
        // A cell that is not reached yet has an infinite g.
        if (offer < g.getOrDefault(next, Double.POSITIVE_INFINITY)) {
            g.put(next, offer);
            parents.put(next, current);
            return true;
        }
        return false;
    }

    /** Scores a cell for the open list. */
    static Entry entry(Cell cell, double g, Cell goal) {
        double h = estimate(cell, goal);
        // f = g + h. As a float it loses the rounding noise, and can tie.
        return new Entry(cell, (float) (g + h), h);
    }

    /** The cell's h: a guess at the cost from there to the goal. */
    public static double estimate(Cell cell, Cell goal) {
        int dx = Math.abs(goal.x() - cell.x());
        int dy = Math.abs(goal.y() - cell.y());
        // Octile: count the steps, and add the extra for each diagonal.
        int steps = Math.max(dx, dy);
        int diagonals = Math.min(dx, dy);
        return steps + diagonals * (Math.sqrt(2) - 1);
    }

    /** Follows the parents back to the start, which has none. */
    static List<Cell> pathTo(Cell goal, Map<Cell, Cell> parents) {
        List<Cell> path = new ArrayList<>();
        for (Cell cell = goal; cell != null; cell = parents.get(cell)) {
            path.add(cell);
        }
        Collections.reverse(path);
        return path;
    }
}

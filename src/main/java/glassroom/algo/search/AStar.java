package glassroom.algo.search;

import glassroom.algo.search.fast.Costs;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.Move;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.OpenList;
import glassroom.algo.search.fast.Search;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Terrain;
import glassroom.algo.search.fast.Ties;
import glassroom.algo.search.fast.Unreachable;
import glassroom.trace.Probe;

/**
 * A* and its relatives, which all run one loop. Where they differ, the code asks {@code search.uses(...)}, and a listing
 * shows only the arm of the search that is chosen.
 */
public final class AStar {
    public enum Label {
        WIPE,
        BLOCKED,
        START,
        TAKE,
        FOUND,
        CLOSE,
        JUMP,
        SKIP,
        COST,
        OPEN,
        GLIMPSE,
        EXPANDED,
        EXHAUSTED,
        NEAREST
    }

    private AStar() {}

    /** The path from the start to the goal: empty if there is none. */
    public static int[] findPath(Search search, Probe probe) {
        if (probe.pitfall("walls-wiped")) {
            search.rebuildMap(); // A fresh grid, without the walls.
            probe.at(Label.WIPE);
        }
        Terrain map = search.map();
        int start = search.start(); // Each cell is known by a number.
        int goal = search.goal();
        Nodes nodes = search.nodes(); // Each cell's g and parent.
        OpenList open = search.open(); // The cells that wait their turn.
        boolean blocked;
        if (search.uses(Unreachable.PARTIAL)) {
            blocked = map.isWall(start);
        } else {
            blocked = map.isWall(start) || map.isWall(goal);
        }
        if (blocked) {
            StepValues.blockedEnd(probe, search).at(Label.BLOCKED);
            return new int[0];
        }
        nodes.startAt(start); // Its g, the cost so far, is 0.
        open.put(start, priority(search, start, 0));
        StepValues.scores(probe, search, "start", start).at(Label.START);

        while (!open.isEmpty()) {
            int current = open.takeFirst();
            StepValues.scores(probe, search, "current", current).at(Label.TAKE);
            if (current == goal) {
                StepValues.arrival(probe, search).at(Label.FOUND);
                return nodes.pathTo(goal); // Follow the parents back.
            }
            nodes.close(current);
            StepValues.scores(probe, search, "current", current).at(Label.CLOSE);

            for (Move move : moves(search, current, probe)) {
                int next = map.after(current, move);
                if (nodes.isClosed(next)) {
                    StepValues.scores(probe, search, "next", next).at(Label.SKIP);
                    continue;
                }
                double g = costVia(search, nodes.g(current), move, next);
                StepValues.offer(probe, search, current, next, g).at(Label.COST);
                // A cell that is not reached yet has an infinite g.
                if (g < nodes.g(next)) {
                    nodes.reach(next, g, current);
                    open.put(next, priority(search, next, g));
                    StepValues.opening(probe, search, current, next).at(Label.OPEN);
                    if (probe.pitfall("stop-on-discovery")) {
                        if (next == goal) {
                            StepValues.arrival(probe, search).at(Label.GLIMPSE);
                            return nodes.pathTo(goal);
                        }
                    }
                }
            }
            StepValues.expansion(probe, search, current).at(Label.EXPANDED);
        }
        if (search.uses(Unreachable.PARTIAL)) {
            int nearest = nearest(search);
            StepValues.nearest(probe, search, nearest).at(Label.NEAREST);
            return nodes.pathTo(nearest); // As near as it can get.
        }
        StepValues.ending(probe, search).at(Label.EXHAUSTED);
        return new int[0];
    }

    /** The closed cell with the lowest h, and of those the lowest g. */
    static int nearest(Search search) {
        Nodes nodes = search.nodes();
        int best = search.start();
        for (int cell : search.closedCells()) {
            double gain = estimate(search, best) - estimate(search, cell);
            if (gain > 0 || (gain == 0 && nodes.g(cell) < nodes.g(best))) {
                best = cell;
            }
        }
        return best;
    }

    /** The score that orders the open list: the lowest goes first. */
    public static double priority(Search search, int cell, double g) {
        if (search.uses(SearchKind.DIJKSTRA)) {
            return g; // No guess, so the search spreads evenly all round.
        }
        if (search.uses(SearchKind.BFS)) {
            return g; // So the list is a queue: first in, first out.
        }
        if (search.uses(SearchKind.GREEDY)) {
            return estimate(search, cell); // Only the guess counts.
        }
        if (search.uses(Ties.GODOT)) {
            // Godot rounds f = g + h to a float, which can break a tie.
            return (float) g + (float) estimate(search, cell);
        }
        return g + estimate(search, cell); // f = g + h
    }

    /** The cell's h: a guess at the cost from there to the goal. */
    public static double estimate(Search search, int cell) {
        Terrain map = search.map();
        int dx = Math.abs(search.goalX() - map.x(cell));
        int dy = Math.abs(search.goalY() - map.y(cell));
        if (search.uses(Heuristic.MANHATTAN)) {
            return dx + dy; // Manhattan: straight steps only.
        }
        if (search.uses(Heuristic.CHEBYSHEV)) {
            return Math.max(dx, dy); // Chebyshev: a diagonal counts as 1.
        }
        if (search.uses(Heuristic.EUCLIDEAN)) {
            // Euclidean: the length of a straight line.
            if (search.uses(Ties.GODOT)) {
                return (float) Math.sqrt(dx * dx + dy * dy);
            }
            return Costs.sqrt(dx * dx + dy * dy);
        }
        // Octile: count the steps, and add the extra for each diagonal.
        int steps = Math.max(dx, dy);
        int diagonals = Math.min(dx, dy);
        if (search.uses(Ties.GODOT)) {
            return steps + diagonals * (float) (Math.sqrt(2) - 1);
        }
        return steps + diagonals * (Costs.SQRT_2 - 1);
    }

    /** The g that a move would give the next cell. */
    public static double costVia(Search search, double soFar, Move move, int next) {
        if (search.uses(SearchKind.BFS)) {
            return soFar + 1; // Every move counts the same.
        }
        int weight = search.map().weight(next); // Plain floor weighs 1.
        if (search.uses(Ties.GODOT)) {
            return (float) soFar + (float) move.length() * weight;
        }
        return soFar + move.length() * weight;
    }

    /** The moves to try from a cell. */
    static Move[] moves(Search search, int cell, Probe probe) {
        if (search.uses(SearchKind.JPS)) {
            return JumpPoints.jumps(search, cell, probe);
        }
        // Up, right, down, left, then diagonals, less those that are barred.
        return search.map().steps(cell);
    }
}

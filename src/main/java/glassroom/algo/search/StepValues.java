package glassroom.algo.search;

import glassroom.algo.search.fast.Direction;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.Search;
import glassroom.algo.search.fast.SearchKind;
import glassroom.math.Cell;
import glassroom.trace.Probe;

/** Adds the values that a search reports at its steps. In the loop, it works them out only if someone listens. */
final class StepValues {
    private StepValues() {}

    static Probe blockedEnd(Probe probe, Search search) {
        return search.map().isWall(search.start())
                ? addCell(probe, search, "start", search.start())
                : addCell(probe, search, "goal", search.goal());
    }

    /** A cell, and those of its scores that this search has. */
    static Probe scores(Probe probe, Search search, String name, int cell) {
        return probe.hasListener() ? addScores(probe, search, name, cell) : probe;
    }

    /** The two ends of a move, the g that it offers, and the g to beat. */
    static Probe offer(Probe probe, Search search, int current, int next, double g) {
        return probe.hasListener() ? addOffer(probe, search, current, next, g) : probe;
    }

    static Probe opening(Probe probe, Search search, int current, int next) {
        return probe.hasListener()
                ? addScores(addCell(probe, search, "current", current), search, "next", next)
                : probe;
    }

    static Probe expansion(Probe probe, Search search, int current) {
        return probe.hasListener() ? addChanges(addScores(probe, search, "current", current), search.nodes()) : probe;
    }

    static Probe jump(Probe probe, Search search, int from, Direction way, int steps) {
        return probe.hasListener() ? addJump(probe, search.map().cell(from), way, steps) : probe;
    }

    static Probe ending(Probe probe, Search search) {
        return addCell(probe, search, "goal", search.goal())
                .with("expanded", search.nodes().closedCount());
    }

    static Probe nearest(Probe probe, Search search, int cell) {
        return addCell(ending(probe, search), search, "nearest", cell).with("h", AStar.estimate(search, cell));
    }

    static Probe arrival(Probe probe, Search search) {
        return ending(probe, search).with("g", search.nodes().g(search.goal()));
    }

    private static Probe addCell(Probe probe, Search search, String name, int cell) {
        return probe.with(name, search.map().cell(cell));
    }

    private static Probe addOffer(Probe probe, Search search, int current, int next, double g) {
        double known = search.nodes().g(next);
        return addCell(addCell(probe, search, "current", current), search, "next", next)
                .with("known", Double.isFinite(known) ? Double.valueOf(known) : null)
                .with("g", g);
    }

    private static Probe addChanges(Probe probe, Nodes nodes) {
        return probe.with("opened", nodes.newlyOpened()).with("lowered", nodes.newlyLowered());
    }

    private static Probe addJump(Probe probe, Cell from, Direction way, int steps) {
        return probe.with("current", from)
                .with("way", new Cell(way.dx(), way.dy()))
                .with("point", steps == 0 ? null : from.plus(steps * way.dx(), steps * way.dy()));
    }

    private static Probe addScores(Probe probe, Search search, String name, int cell) {
        double g = search.nodes().g(cell);
        addCell(probe, search, name, cell);
        if (search.uses(SearchKind.BFS)) {
            return probe.with("moves", (int) g);
        }
        probe.with("g", g);
        if (search.uses(SearchKind.DIJKSTRA)) {
            return probe;
        }
        probe.with("h", AStar.estimate(search, cell));
        return search.uses(SearchKind.GREEDY) ? probe : probe.with("f", AStar.priority(search, cell, g));
    }
}

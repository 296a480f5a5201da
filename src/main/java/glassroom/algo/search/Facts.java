package glassroom.algo.search;

import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.function.ObjIntConsumer;

/** The values that a search reports at its steps. They are kept out of the loop, and made only for a listener. */
final class Facts {
    final ObjIntConsumer<Probe> wall;
    final ObjIntConsumer<Probe> start;
    final ObjIntConsumer<Probe> current;
    final ObjIntConsumer<Probe> via;
    final ObjIntConsumer<Probe> next;
    final ObjIntConsumer<Probe> known;
    final ObjIntConsumer<Probe> expansion;
    final ObjIntConsumer<Probe> arrival;
    final ObjIntConsumer<Probe> failure;
    final ObjIntConsumer<Probe> way;
    final ObjIntConsumer<Probe> point;

    private final Query query;
    private final Nodes nodes;
    private final AStar search;

    Facts(Query query, Nodes nodes, AStar search) {
        this.query = query;
        this.nodes = nodes;
        this.search = search;
        Terrain map = query.terrain();
        wall = (probe, cell) -> probe.with(cell == query.start() ? "start" : "goal", map.cell(cell));
        start = (probe, cell) -> scores(probe.with("start", map.cell(cell)), cell);
        current = (probe, cell) -> scores(probe.with("current", map.cell(cell)), cell);
        via = (probe, cell) -> probe.with("current", map.cell(cell));
        next = (probe, cell) -> scores(probe.with("next", map.cell(cell)), cell);
        known = (probe, cell) -> probe.with("next", map.cell(cell))
                .with("known", Double.isFinite(nodes.g(cell)) ? Double.valueOf(nodes.g(cell)) : null);
        expansion = (probe, cell) ->
                probe.about(cell, current).with("opened", nodes.newlyOpened()).with("lowered", nodes.newlyLowered());
        failure = (probe, cell) -> probe.with("goal", map.cell(cell)).with("expanded", nodes.closedCount());
        arrival = (probe, cell) -> probe.about(cell, failure).with("g", nodes.g(cell));
        way = (probe, index) -> probe.with("way", new Cell(Direction.ALL.get(index).dx, Direction.ALL.get(index).dy));
        point = (probe, cell) -> probe.with("point", cell == Nodes.NONE ? null : map.cell(cell));
    }

    /** Only the scores that this algorithm has. */
    private void scores(Probe probe, int cell) {
        SearchKind algorithm = query.rules().algorithm();
        double g = nodes.g(cell);
        if (algorithm == SearchKind.BFS) {
            probe.with("moves", (int) g);
        } else {
            probe.with("g", g);
        }
        if (algorithm.estimates()) {
            double h = search.estimate(cell);
            probe.with("h", h);
            if (algorithm != SearchKind.GREEDY) {
                probe.with("f", search.priority(g, h));
            }
        }
    }
}

package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar;
import glassroom.algo.search.Nodes;
import glassroom.algo.search.OpenList;
import glassroom.algo.search.Query;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gets the steps of one stride by running the taught code again, on nodes that stand as they did then and an open list
 * that holds only that stride's cell. So any step costs the work of one node.
 */
final class Replay implements Nodes, OpenList {
    private final History history;
    private final int before;
    private final Map<Integer, Double> written = new LinkedHashMap<>();
    private int waiting;
    private int closedCount;
    private int opened;
    private int lowered;

    private Replay(History history, int before, int waiting, int closedCount) {
        this.history = history;
        this.before = before;
        this.waiting = waiting;
        this.closedCount = closedCount;
    }

    static List<Step> steps(History history, int stride) {
        Strides strides = history.strides;
        Replay replay = new Replay(history, strides.first(stride) - 1, strides.node(stride), Math.max(0, stride - 1));
        List<Step> steps = new ArrayList<>();
        history.query
                .on(replay, replay)
                .run(Probe.reporting(history.outcome.setup().pitfalls(), steps::add));
        int setUp = stride == 0 ? 0 : strides.first(1);
        return steps.subList(setUp, setUp + strides.last(stride) + 1 - strides.first(stride));
    }

    /** A search that is not to be run, but asked for its scores. */
    static AStar atEnd(History history, Query query) {
        Replay replay = new Replay(history, CellLog.NEVER - 1, NONE, 0);
        return query.on(replay, replay);
    }

    @Override
    public double g(int cell) {
        Double g = written.get(cell);
        return g == null ? history.g(cell, before) : g;
    }

    @Override
    public int parent(int cell) {
        return history.parent(cell, before);
    }

    @Override
    public boolean isClosed(int cell) {
        return history.closedAt(cell) <= before;
    }

    @Override
    public void reach(int cell, double g, int parent) {
        if (Double.isFinite(g(cell))) {
            lowered++;
        } else {
            opened++;
        }
        written.put(cell, g);
    }

    @Override
    public void close(int cell) {
        closedCount++;
        opened = 0;
        lowered = 0;
    }

    @Override
    public int closedCount() {
        return closedCount;
    }

    @Override
    public int newlyOpened() {
        return opened;
    }

    @Override
    public int newlyLowered() {
        return lowered;
    }

    @Override
    public boolean isEmpty() {
        return waiting == NONE;
    }

    @Override
    public void put(int cell, double f) {
        // What comes next is known already.
    }

    @Override
    public int takeFirst() {
        int cell = waiting;
        clear();
        return cell;
    }

    @Override
    public void clear() {
        waiting = NONE;
    }
}

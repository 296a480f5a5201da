package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.OpenList;
import glassroom.algo.search.fast.Search;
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
final class StrideReplay {
    private StrideReplay() {}

    static List<Step> steps(SearchHistory history, int stride) {
        Strides strides = history.strides;
        Nodes nodes = new PastNodes(history, strides.first(stride) - 1, Math.max(0, stride - 1));
        Search search = new Search(history.query, nodes, new OneCell(strides.node(stride)));
        List<Step> steps = new ArrayList<>();
        AStar.findPath(search, Probe.reporting(history.outcome.pitfalls(), steps::add));
        int setUp = stride == 0 ? 0 : strides.first(1);
        return steps.subList(setUp, setUp + strides.last(stride) + 1 - strides.first(stride));
    }

    /** The search as it ended, which is not to be run, but asked for its scores. */
    static Search atEnd(SearchHistory history) {
        Search search =
                new Search(history.query, new PastNodes(history, CellLog.NEVER - 1, 0), new OneCell(Nodes.NONE));
        if (history.outcome.wallsWiped()) {
            search.rebuildMap();
        }
        return search;
    }

    /** The nodes as they stood just after a step, and what has been written to them since. */
    private static final class PastNodes implements Nodes {
        private final SearchHistory history;
        private final int step;
        private final Map<Integer, Double> written = new LinkedHashMap<>();
        private int closedCount;
        private int opened;
        private int lowered;

        PastNodes(SearchHistory history, int step, int closedCount) {
            this.history = history;
            this.step = step;
            this.closedCount = closedCount;
        }

        /** A replay wants only the steps, and a path may have millions of cells. */
        @Override
        public int[] pathTo(int end) {
            return new int[0];
        }

        /** Every replay runs on to the search's end, but only the last stride keeps that step. */
        @Override
        public int[] closedAmong(int cells) {
            return step == history.lastStep() - 1 ? Nodes.super.closedAmong(cells) : new int[0];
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
        public double g(int cell) {
            Double g = written.get(cell);
            return g == null ? history.g(cell, step) : g;
        }

        @Override
        public int parent(int cell) {
            return history.parent(cell, step);
        }

        @Override
        public boolean isClosed(int cell) {
            return history.closedAt(cell) <= step;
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
    }

    private static final class OneCell implements OpenList {
        private int waiting;

        OneCell(int waiting) {
            this.waiting = waiting;
        }

        @Override
        public boolean isEmpty() {
            return waiting == Nodes.NONE;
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
            waiting = Nodes.NONE;
        }
    }
}

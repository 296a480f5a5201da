package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.Search;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.algo.search.fast.Terrain;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.Arrays;
import java.util.List;

/** A finished search, which can tell how any cell stood just after any step. It never changes. */
public final class SearchHistory {
    public final SearchOutcome outcome;
    public final SearchQuery query;
    public final Terrain terrain;
    public final Strides strides;
    public final CellLog log;

    /** The step at which the open list first held one cell, two cells, and so on. */
    private final int[] growthSteps;

    private final Search scorer;
    private final Box reach;

    SearchHistory(SearchOutcome outcome, Strides strides, CellLog log, int[] growthSteps) {
        this.outcome = outcome;
        this.strides = strides;
        this.log = log;
        this.growthSteps = growthSteps;
        query = outcome.query();
        terrain = query.terrain();
        scorer = StrideReplay.atEnd(this);
        reach = measureReach();
    }

    public SearchKind algorithm() {
        return query.rules().algorithm();
    }

    public int lastStep() {
        return strides.steps() - 1;
    }

    /** The columns and rows that hold both ends, every opened cell and the path that the search should have found. */
    public Box reach() {
        return reach;
    }

    public boolean isEnd(int cell) {
        return cell == query.start() || cell == query.goal();
    }

    /** The step after a cell is taken closes it, unless it is the goal. */
    public int closedAt(int cell) {
        return cell == query.goal() || log.takenAt(cell) == CellLog.NEVER ? CellLog.NEVER : log.takenAt(cell) + 1;
    }

    public double g(int cell, int step) {
        if (log.openedAt(cell) > step) {
            return Double.POSITIVE_INFINITY;
        } else if (!log.isLoweredAfter(cell, step)) {
            return log.lastG(cell);
        }
        // A parent is closed, so its own g no longer changes.
        int parent = parent(cell, step);
        return AStar.costVia(scorer, log.lastG(parent), terrain.between(parent, cell), cell);
    }

    /** It is 0 for a search that makes no guess. */
    public double h(int cell) {
        return algorithm().estimates() ? AStar.estimate(scorer, cell) : 0;
    }

    /** What orders the open list: f for A*, and g or h alone for its relatives. */
    public double score(int cell, int step) {
        return AStar.priority(scorer, cell, g(cell, step));
    }

    public int parent(int cell, int step) {
        return log.openedAt(cell) > step ? Nodes.NONE : strides.node(strides.of(log.changedAt(cell, step)));
    }

    public int expanded(int step) {
        int stride = strides.of(step);
        int node = strides.node(stride);
        return node != Nodes.NONE && closedAt(node) <= step ? stride : Math.max(0, stride - 1);
    }

    public int largestOpen(int step) {
        int found = Arrays.binarySearch(growthSteps, step);
        return found < 0 ? -found - 1 : found + 1;
    }

    private Box measureReach() {
        Cell start = terrain.cell(query.start());
        int beyond = outcome.input().unit() - 1;
        Box box = start.box(1).union(terrain.cell(query.goal()).box(1));
        for (Cell cell : outcome.better().map(SearchResult::cells).orElse(List.of())) {
            box = box.union(cell.box(1));
        }
        int width = terrain.grid().width();
        for (int y = 0; y < terrain.grid().height(); y++) {
            int left = 0;
            int right = width - 1;
            while (left <= right && log.openedAt(y * width + left) == CellLog.NEVER) {
                left++;
            }
            while (left < right && log.openedAt(y * width + right) == CellLog.NEVER) {
                right--;
            }
            box = left > right ? box : box.union(new Box(left, y, right + 1 - left, 1));
        }
        return box.union(box.moved(new Vec(beyond, beyond)))
                .within(terrain.grid().bounds(1));
    }
}

package glassroom.chapters.room.path.history;

import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;

import glassroom.algo.search.AStar;
import glassroom.algo.search.Nodes;
import glassroom.algo.search.Query;
import glassroom.algo.search.SearchKind;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.Terrain;
import glassroom.math.Box;
import glassroom.math.Cell;
import java.util.Arrays;
import java.util.List;

/** A finished search, which can tell how any cell stood just after any step. It never changes. */
public final class History {
    public final Outcome outcome;
    public final Query query;
    public final Terrain terrain;
    public final Strides strides;
    public final CellLog log;

    /** The step at which the open list first held one cell, two cells, and so on. */
    private final int[] growthSteps;

    private final AStar scorer;
    private final Box reach;

    History(Outcome outcome, Strides strides, CellLog log, int[] growthSteps) {
        this.outcome = outcome;
        this.strides = strides;
        this.log = log;
        this.growthSteps = growthSteps;
        query = outcome.query();
        terrain = query.terrain();
        Terrain walked = outcome.setup().isOn(WALLS_WIPED) ? terrain.rebuilt() : terrain;
        scorer = Replay.atEnd(this, new Query(walked, query.rules(), query.start(), query.goal()));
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
        return scorer.costVia(parent, terrain.between(parent, cell));
    }

    public double h(int cell) {
        return scorer.estimate(cell);
    }

    /** What orders the open list: f for A*, and g or h alone for its relatives. */
    public double score(int cell, int step) {
        return scorer.priority(g(cell, step), h(cell));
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
        return box;
    }
}

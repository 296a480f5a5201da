package glassroom.chapters.room.path.diagram;

import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * One search just after a step, with what is too slow to work out while painting.
 *
 * @param ranked the first open cells, in the order that they stand in
 * @param trail the best way so far to the cell that was taken last
 * @param path the cells of the path, once the search has ended, unless they are too many to mark
 * @param examined the cell that this step looks at from there
 */
public record SearchSnapshot(
        SearchHistory history,
        PathView view,
        int step,
        int openCount,
        List<Integer> ranked,
        List<Cell> trail,
        Set<Cell> path,
        Optional<Cell> examined) {
    private static final int MOST_RANKED = 60;

    private record Entry(int cell, double score, double g, int turn) {}

    private static final Comparator<Entry> ORDER = Comparator.comparingDouble(Entry::score)
            .thenComparingDouble(entry -> -entry.g())
            .thenComparingInt(Entry::turn);

    public static SearchSnapshot of(SearchHistory history, PathView view, int step, Optional<Cell> examined) {
        int[] open = history.log.openCells(step);
        if (step == history.lastStep()) {
            List<Cell> cells = history.outcome.result().cells();
            Set<Cell> path = PathLine.suits(cells) ? new LinkedHashSet<>(cells) : Set.of();
            return new SearchSnapshot(history, view, step, open.length, List.of(), List.of(), path, Optional.empty());
        }
        return new SearchSnapshot(
                history,
                view,
                step,
                open.length,
                ranked(history, open, step),
                trail(history, step),
                Set.of(),
                examined);
    }

    /** Cells that tie on every score are ordered by their turn, which the finished run knows. */
    private static List<Integer> ranked(SearchHistory history, int[] open, int step) {
        PriorityQueue<Entry> best = new PriorityQueue<>(ORDER.reversed());
        boolean queued = history.algorithm() == SearchKind.BFS;
        for (int cell : open) {
            int turn = queued ? history.log.openedAt(cell) : history.log.takenAt(cell);
            Entry entry = new Entry(cell, history.score(cell, step), history.g(cell, step), turn);
            if (best.size() < MOST_RANKED) {
                best.add(entry);
            } else if (ORDER.compare(entry, best.element()) < 0) {
                best.remove();
                best.add(entry);
            }
        }
        return best.stream().sorted(ORDER).map(Entry::cell).toList();
    }

    private static List<Cell> trail(SearchHistory history, int step) {
        List<Cell> cells = new ArrayList<>();
        int cell = history.strides.node(history.strides.of(step));
        for (; cell != Nodes.NONE && PathLine.suits(cells); cell = history.parent(cell, step)) {
            cells.add(history.terrain.cell(cell));
        }
        return cell == Nodes.NONE ? List.copyOf(cells) : List.of();
    }

    PathInput input() {
        return history.outcome.input();
    }

    double cellSize() {
        return input().cellSize();
    }

    boolean hasReached(Cell cell) {
        return history.log.openedAt(history.terrain.number(cell)) <= step;
    }

    boolean hasEnded() {
        return step == history.lastStep();
    }

    int stride() {
        return history.strides.of(step);
    }

    Optional<Cell> current() {
        int node = history.strides.node(stride());
        return node == Nodes.NONE || hasEnded() ? Optional.empty() : Optional.of(history.terrain.cell(node));
    }

    /** Whether the cell got its g and its parent from the current node. */
    boolean isFresh(int cell) {
        return !hasEnded()
                && history.log.isOpen(cell, step)
                && history.log.changedAt(cell, step) >= history.strides.first(stride());
    }

    boolean hasNewParent(int cell) {
        return isFresh(cell) && history.log.openedAt(cell) <= stepBefore();
    }

    /** The last step before the current node was taken. */
    int stepBefore() {
        return history.strides.first(stride()) - 1;
    }
}

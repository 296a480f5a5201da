package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar.Label;
import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.Searches;
import glassroom.trace.LineTrace;
import glassroom.trace.Listing.Stop;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One search, or two that go node by node together. The steps are the first one's, followed by those that the second
 * still has to make when the first has ended.
 */
public final class SearchTimeline {
    /** The value that tells which of two searches a step belongs to. */
    public static final String RUN = "run";

    /** The value that holds the cell that the second search takes meanwhile. */
    public static final String CELL_B = "cellB";

    public final SearchHistory first;
    public final @Nullable SearchHistory second;

    private final LineTrace firstLines;
    private final @Nullable LineTrace secondLines;
    private final int[] ends;
    private final int firstDifference;
    private int replayedStride = -1;
    private List<Step> replayed = List.of();

    public SearchTimeline(PathInput input, Comparison comparison, Set<String> pitfalls) {
        first = SearchRecorder.record(input, pitfalls);
        second = comparison
                .second(input)
                .map(other -> SearchRecorder.record(other, pitfalls))
                .orElse(null);
        firstLines = lines(first);
        secondLines = second == null ? null : lines(second);
        ends = second == null ? first.strides.ends() : joined(first.strides, second.strides);
        firstDifference = second == null ? -1 : difference(first, second);
    }

    private static int[] joined(Strides one, Strides other) {
        int[] all = Arrays.copyOf(one.ends(), Math.max(one.count(), other.count()));
        for (int stride = one.count(); stride < all.length; stride++) {
            all[stride] = all[stride - 1] + other.last(stride) - other.last(stride - 1);
        }
        return all;
    }

    private static int difference(SearchHistory one, SearchHistory other) {
        return IntStream.range(0, Math.min(one.strides.count(), other.strides.count()))
                .filter(stride -> !takeAlike(one, other, stride))
                .findFirst()
                .orElse(-1);
    }

    private static boolean takeAlike(SearchHistory one, SearchHistory other, int stride) {
        int node = one.strides.node(stride);
        return node == other.strides.node(stride)
                && (node == Nodes.NONE || one.parent(node, one.lastStep()) == other.parent(node, other.lastStep()));
    }

    public int size() {
        return ends[ends.length - 1] + 1;
    }

    /** The caller only reads the array. */
    public int[] ends() {
        return ends;
    }

    /** The first stride in which the two searches take different cells, or the same cell with different parents. */
    public OptionalInt firstDifference() {
        return firstDifference < 0 ? OptionalInt.empty() : OptionalInt.of(firstDifference);
    }

    /** The step that one of the searches has come to. */
    public int stepOf(SearchHistory history, int index) {
        int stride = stride(index);
        if (stride >= history.strides.count()) {
            return history.lastStep();
        }
        int last = history.strides.last(stride);
        return index == ends[stride] ? last : Math.min(history.strides.first(stride) + index - start(stride), last);
    }

    public Step step(int index) {
        int stride = stride(index);
        if (stride != replayedStride) {
            replayed = StrideReplay.steps(leader(stride), stride);
            replayedStride = stride;
        }
        Step step = replayed.get(index - start(stride));
        String run = stride < first.strides.count() ? "A" : "B";
        return second == null
                ? step
                : new Step(step.label(), Values.of(RUN, run).and(step.values()).and(beside(second, index)));
    }

    /** At the end of a stride that both searches make: the cell that the second takes, and its score. */
    private Values beside(SearchHistory other, int index) {
        int stride = stride(index);
        boolean both = stride > 0 && stride < Math.min(first.strides.count(), other.strides.count());
        if (!both || index != ends[stride] || other.strides.node(stride) == Nodes.NONE) {
            return Values.NONE;
        }
        int node = other.strides.node(stride);
        return Values.of(CELL_B, other.terrain.cell(node))
                .and(scoreOfB(other.algorithm()), other.score(node, other.strides.last(stride)));
    }

    /** The name of the value that holds the score of the second search's cell. */
    public static String scoreOfB(SearchKind algorithm) {
        return switch (algorithm) {
            case ASTAR, JPS -> "fB";
            case DIJKSTRA -> "gB";
            case GREEDY -> "hB";
            case BFS -> "movesB";
        };
    }

    /** Tells a probe of every step, as the code does while it runs. */
    public void report(Probe probe) {
        for (int index = 0; probe.hasListener() && index < size(); index++) {
            Step step = step(index);
            step.values().asMap().forEach(probe::with);
            probe.at(label(step));
        }
    }

    public static Label label(Step step) {
        return Stream.of(Label.values()).filter(step::is).findFirst().orElseThrow();
    }

    /** The steps at which a breakpoint stops, in whichever search they belong to. The caller only reads the set. */
    public BitSet stepsAt(Stop stop) {
        BitSet own = firstLines.stepsAt(stop);
        if (second == null || secondLines == null || size() == first.strides.steps()) {
            return own;
        }
        BitSet all = new BitSet();
        all.or(own);
        BitSet other = secondLines.stepsAt(stop);
        int tail = second.strides.first(first.strides.count());
        for (int step = other.nextSetBit(tail); step >= 0; step = other.nextSetBit(step + 1)) {
            all.set(first.strides.steps() + step - tail);
        }
        return all;
    }

    private static LineTrace lines(SearchHistory history) {
        return new LineTrace(history.outcome.pitfalls(), probe -> Searches.find(history.outcome.input(), probe));
    }

    private SearchHistory leader(int stride) {
        return second == null || stride < first.strides.count() ? first : second;
    }

    private int stride(int index) {
        return Strides.of(ends, index);
    }

    private int start(int stride) {
        return stride == 0 ? 0 : ends[stride - 1] + 1;
    }
}

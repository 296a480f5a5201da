package glassroom.chapters.room.path.history;

import glassroom.algo.search.AStar.Label;
import java.util.Arrays;
import java.util.stream.Stream;

/** A search's steps in groups: those that set it up, then those of each node, and a last one if it finds no path. */
public final class Strides {
    /** The labels that end a stride. */
    static final int ENDINGS =
            bits(Stream.of(Label.BLOCKED, Label.START, Label.FOUND, Label.GLIMPSE, Label.EXPANDED, Label.EXHAUSTED));

    private final int[] ends;
    private final IntList nodes;
    private final IntList labelSets;

    /** Takes, for each stride, its last step, the cell that it took, and the bits of its labels. */
    Strides(int[] ends, IntList nodes, IntList labelSets) {
        this.ends = ends;
        this.nodes = nodes;
        this.labelSets = labelSets;
    }

    @SuppressWarnings("EnumOrdinal") // A set of labels is kept for each of millions of strides.
    static int bit(Enum<?> label) {
        return 1 << label.ordinal();
    }

    static int bits(Stream<Label> labels) {
        return labels.mapToInt(Strides::bit).reduce(0, (some, more) -> some | more);
    }

    public int count() {
        return ends.length;
    }

    int steps() {
        return last(count() - 1) + 1;
    }

    /** The caller only reads the array. */
    int[] ends() {
        return ends;
    }

    public int first(int stride) {
        return stride == 0 ? 0 : ends[stride - 1] + 1;
    }

    public int last(int stride) {
        return ends[stride];
    }

    /** The stride that holds a step. */
    public int of(int step) {
        return of(ends, step);
    }

    static int of(int[] ends, int step) {
        int found = Arrays.binarySearch(ends, step);
        return found < 0 ? -found - 1 : found;
    }

    /** The cell that a stride took from the open list, or none. */
    public int node(int stride) {
        return nodes.get(stride);
    }

    boolean hasAny(int stride, int labelBits) {
        return (labelSets.get(stride) & labelBits) != 0;
    }
}

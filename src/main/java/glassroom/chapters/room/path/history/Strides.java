package glassroom.chapters.room.path.history;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A search's steps in groups: those that set it up, then those of each node, and a last one if it finds no path. */
public final class Strides {
    /** The labels that end a stride come first. */
    private static final List<String> LABELS = List.of(
            "blocked",
            "start",
            "found",
            "glimpse",
            "expanded",
            "exhausted",
            "wipe",
            "take",
            "close",
            "jump",
            "skip",
            "cost",
            "open");

    private static final Map<String, Integer> BITS = new LinkedHashMap<>();

    static {
        LABELS.forEach(label -> BITS.put(label, 1 << BITS.size()));
    }

    static final int ENDINGS = bit("wipe") - 1;

    private final int[] ends;
    private final Ints nodes;
    private final Ints labelSets;

    /** Takes, for each stride, its last step, the cell that it took, and the bits of its labels. */
    Strides(int[] ends, Ints nodes, Ints labelSets) {
        this.ends = ends;
        this.nodes = nodes;
        this.labelSets = labelSets;
    }

    static int bit(String label) {
        return BITS.getOrDefault(label, 0);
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

package glassroom.chapters.room.path.history;

import java.util.Arrays;

/** A search's steps in groups: those that set it up, then those of each node, and a last one if it finds no path. */
public final class Strides {

    private final int[] ends;
    private final IntList nodes;

    /** Takes, for each stride, its last step and the cell that it took. */
    Strides(int[] ends, IntList nodes) {
        this.ends = ends;
        this.nodes = nodes;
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
}

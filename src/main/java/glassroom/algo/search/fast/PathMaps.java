package glassroom.algo.search.fast;

import glassroom.math.Cell;
import glassroom.math.Grid;

/** Makes a {@link PathMap}. That has no public constructor, since a learner may use all that is public in it. */
public final class PathMaps {
    /** Hears what a map is asked. */
    public interface Watcher {
        default void asked(Cell cell) {}

        /** The cell's neighbours are asked for. */
        default void expanded(Cell cell) {}
    }

    private PathMaps() {}

    public static PathMap of(Grid grid, Diagonals diagonals) {
        return of(grid, diagonals, new Watcher() {});
    }

    public static PathMap of(Grid grid, Diagonals diagonals, Watcher watcher) {
        return new PathMap(grid, diagonals, true, watcher);
    }
}

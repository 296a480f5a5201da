package glassroom.chapters.room.path.diagram;

import glassroom.algo.search.fast.Nodes;
import glassroom.chapters.room.path.SearchZoom;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Works out which cells a panel has in view. */
final class SearchViewport {
    private static final Box CLOSE_UP = new Box(0, 0, 9, 8);
    private static final Box SMALLEST = new Box(0, 0, 5, 3);
    private static final int PAN_PITCH = 3;
    private static final int FOLLOWED_NODES = 80;
    /** A search up to this size has room for all its scores. */
    private static final int ROOMY_SIDE = 6;

    private static final int NODES_AHEAD = 4;
    /** A search up to this size has numbers in its cells, so it gets no more margin than it must. */
    private static final int READABLE_SIDE = 20;

    private SearchViewport() {}

    /** In cells, for a search and those beside it. */
    static Box of(SearchZoom zoom, List<SearchSnapshot> snapshots, OptionalInt firstDifference) {
        SearchSnapshot snapshot = snapshots.get(0);
        Box map = snapshot.history().terrain.grid().bounds(1);
        Box reach = snapshots.stream()
                .map(each -> each.history().reach())
                .reduce(Box::union)
                .orElseThrow();
        return switch (zoom) {
            case AUTO -> around(followed(snapshots, reach, firstDifference), map);
            case MAP -> map;
            case SEARCH -> around(reach, map);
            case CELL -> within(closeUp(snapshot, around(reach, map)), map);
        };
    }

    /** For a learner's search, of which only the past is known. A view that grows does so by leaps, and so seldom. */
    static Box of(SearchZoom zoom, Box reach, Cell focus, Box map) {
        if (zoom == SearchZoom.CELL) {
            return within(near(focus), map);
        } else if (zoom == SearchZoom.MAP) {
            return map;
        }
        double leap = Math.max(2, Integer.highestOneBit((int) Math.max(reach.width(), reach.height())) / 2.0);
        Vec first = map.nearest(reach.corner().plus(-leap, -leap).snapped(leap));
        Vec last = map.nearest(new Vec(reach.right() + leap, reach.bottom() + leap).snapped(leap));
        return new Box(first.x(), first.y(), last.x() - first.x(), last.y() - first.y());
    }

    /** A view of some cells, with a margin. */
    static Box around(Box cells, Box map) {
        double margin = Math.max(0, Math.max(cells.width(), cells.height()) - READABLE_SIDE) / 16;
        return within(
                cells.union(Box.around(cells.centre(), SMALLEST.width(), SMALLEST.height())
                                .keptIn(map))
                        .grown(margin),
                map);
    }

    static Box inWorld(Box cells, double size) {
        return new Box(cells.x() * size, cells.y() * size, cells.width() * size, cells.height() * size);
    }

    /** Two searches are seen from near by up to their first difference, so that its scores can be read. */
    private static Box followed(List<SearchSnapshot> snapshots, Box reach, OptionalInt firstDifference) {
        SearchSnapshot first = snapshots.get(0);
        int parting = firstDifference.orElse(-1);
        if (parting <= FOLLOWED_NODES
                && snapshots.stream().allMatch(each -> !each.hasEnded() && each.stride() <= parting)) {
            return snapshots.stream()
                    .map(each -> reachedBy(each, parting))
                    .reduce(Box::union)
                    .orElseThrow();
        }
        // It looks some nodes ahead, so that the view seldom grows.
        return isFollowed(snapshots, reach)
                ? reachedBy(first, (first.stride() / NODES_AHEAD + 1) * NODES_AHEAD)
                : reach;
    }

    /** Whether a search is short enough to read through, but too wide to read as a whole. */
    private static boolean isFollowed(List<SearchSnapshot> snapshots, Box reach) {
        SearchSnapshot snapshot = snapshots.get(0);
        return Math.max(reach.width(), reach.height()) > ROOMY_SIDE
                && snapshots.size() == 1
                && !snapshot.hasEnded()
                && snapshot.history().strides.count() <= FOLLOWED_NODES;
    }

    /** Both ends and all that is reached by the end of a stride. */
    private static Box reachedBy(SearchSnapshot snapshot, int wanted) {
        SearchHistory history = snapshot.history();
        int stride = Math.min(history.strides.count() - 1, wanted);
        return IntStream.concat(
                        IntStream.rangeClosed(0, stride).map(history.strides::node),
                        Arrays.stream(history.log.openCells(history.strides.last(stride))))
                .filter(cell -> cell != Nodes.NONE)
                .mapToObj(cell -> history.terrain.cell(cell).box(1))
                .reduce(snapshot.input().to().box(1), Box::union);
    }

    /** It moves by a few cells at a time, so that it seldom moves, and takes in the next cell if that is near. */
    private static Box closeUp(SearchSnapshot snapshot, Box search) {
        Cell focus = snapshot.current()
                .orElse(
                        snapshot.hasEnded()
                                ? snapshot.input().to()
                                : snapshot.input().from());
        Box view = near(focus).keptIn(search);
        return snapshot.ranked().stream()
                .limit(1)
                .map(next -> snapshot.history().terrain.cell(next).box(1))
                .filter(view.grown(CLOSE_UP.width())::overlaps)
                .reduce(view, Box::union);
    }

    private static Box near(Cell focus) {
        return Box.around(focus.corner(1).snapped(PAN_PITCH).plus(0.5, 0.5), CLOSE_UP.width(), CLOSE_UP.height());
    }

    private static Box within(Box view, Box map) {
        return Box.around(view.centre(), Math.min(view.width(), map.width()), Math.min(view.height(), map.height()))
                .keptIn(map);
    }
}

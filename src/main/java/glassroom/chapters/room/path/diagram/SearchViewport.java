package glassroom.chapters.room.path.diagram;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.SearchZoom;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;

/** Works out which cells a panel has in view. */
final class SearchViewport {
    private static final Box CLOSE_UP = new Box(0, 0, 9, 8);
    private static final Box SMALLEST = new Box(0, 0, 6, 5);
    private static final int PAN_PITCH = 3;
    private static final int FOLLOWED_NODES = 80;
    /** A search up to this size has numbers in its cells, so it gets no more margin than it must. */
    private static final int READABLE_SIDE = 20;

    private static final double MARGIN = 0.25;

    private SearchViewport() {}

    /** In cells, for a search and those beside it. */
    static Box of(SearchZoom zoom, List<SearchSnapshot> snapshots) {
        SearchSnapshot snapshot = snapshots.get(0);
        Box map = snapshot.history().terrain.grid().bounds(1);
        Box reach = snapshots.stream()
                .map(each -> each.history().reach())
                .reduce(Box::union)
                .orElseThrow();
        double margin = MARGIN + Math.max(0, Math.max(reach.width(), reach.height()) - READABLE_SIDE) / 16;
        Box search = reach.union(Box.around(reach.centre(), SMALLEST.width(), SMALLEST.height()))
                .grown(margin);
        return switch (zoom == SearchZoom.AUTO ? suiting(snapshots, reach) : zoom) {
            case AUTO, MAP -> map;
            case SEARCH -> within(search, map);
            case CELL -> within(closeUp(snapshot, search), map);
        };
    }

    private static SearchZoom suiting(List<SearchSnapshot> snapshots, Box reach) {
        SearchSnapshot snapshot = snapshots.get(0);
        boolean readable = reach.width() <= CLOSE_UP.width() + 1 && reach.height() <= CLOSE_UP.height() + 2;
        boolean followed = snapshots.size() == 1
                && snapshot.history().algorithm() != SearchKind.JPS
                && snapshot.stride() > 0
                && !snapshot.hasEnded()
                && snapshot.history().strides.count() <= FOLLOWED_NODES;
        return followed && !readable ? SearchZoom.CELL : SearchZoom.SEARCH;
    }

    /** It moves by a few cells at a time, so that it seldom moves, and takes in the next cell if that is near. */
    private static Box closeUp(SearchSnapshot snapshot, Box search) {
        Cell focus = snapshot.current()
                .orElse(
                        snapshot.hasEnded()
                                ? snapshot.input().to()
                                : snapshot.input().from());
        Vec centre = focus.corner(1).snapped(PAN_PITCH).plus(0.5, 0.5);
        Box view = Box.around(centre, CLOSE_UP.width(), CLOSE_UP.height()).keptIn(search);
        return snapshot.ranked().stream()
                .limit(1)
                .map(next -> snapshot.history().terrain.cell(next).box(1))
                .filter(view.grown(CLOSE_UP.width())::overlaps)
                .reduce(view, Box::union);
    }

    private static Box within(Box view, Box map) {
        return Box.around(view.centre(), Math.min(view.width(), map.width()), Math.min(view.height(), map.height()))
                .keptIn(map);
    }
}

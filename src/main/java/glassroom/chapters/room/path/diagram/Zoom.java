package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.algo.search.SearchKind;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;

/** What a panel has in view, until the user pans or zooms. */
public enum Zoom {
    /** The whole search, or a part that is near enough to read while a small one runs. */
    AUTO,
    MAP,
    SEARCH,
    CELL;

    private static final Box CLOSE_UP = new Box(0, 0, 9, 8);
    private static final Box SMALLEST = new Box(0, 0, 6, 5);
    private static final int PAN_PITCH = 3;
    private static final int FOLLOWED_NODES = 80;
    /** A search up to this size has numbers in its cells, so it gets no more margin than it must. */
    private static final int READABLE_SIDE = 20;

    private static final double MARGIN = 0.25;

    /** In cells, for a search and those beside it. */
    Box view(List<Scene> scenes) {
        Scene scene = scenes.get(0);
        Box map = scene.history().terrain.grid().bounds(1);
        Box reach = scenes.stream()
                .map(each -> each.history().reach())
                .reduce(Box::union)
                .orElseThrow();
        double margin = MARGIN + Math.max(0, Math.max(reach.width(), reach.height()) - READABLE_SIDE) / 16;
        Box search = reach.union(Box.around(reach.centre(), SMALLEST.width(), SMALLEST.height()))
                .grown(margin);
        return switch (this == AUTO ? suiting(scenes, reach) : this) {
            case AUTO, MAP -> map;
            case SEARCH -> within(search, map);
            case CELL -> within(closeUp(scene, search), map);
        };
    }

    private static Zoom suiting(List<Scene> scenes, Box reach) {
        Scene scene = scenes.get(0);
        boolean readable = reach.width() <= CLOSE_UP.width() + 1 && reach.height() <= CLOSE_UP.height() + 2;
        boolean followed = scenes.size() == 1
                && scene.history().algorithm() != SearchKind.JPS
                && scene.stride() > 0
                && !scene.hasEnded()
                && scene.history().strides.count() <= FOLLOWED_NODES;
        return followed && !readable ? CELL : SEARCH;
    }

    /** It moves by a few cells at a time, so that it seldom moves, and takes in the next cell if that is near. */
    private static Box closeUp(Scene scene, Box search) {
        Cell focus = scene.current().orElse(scene.setup().get(scene.hasEnded() ? TO : FROM));
        Vec centre = focus.corner(1).snapped(PAN_PITCH).plus(0.5, 0.5);
        Box view = Box.around(centre, CLOSE_UP.width(), CLOSE_UP.height()).keptIn(search);
        return scene.ranked().stream()
                .limit(1)
                .map(next -> scene.history().terrain.cell(next).box(1))
                .filter(view.grown(CLOSE_UP.width())::overlaps)
                .reduce(view, Box::union);
    }

    private static Box within(Box view, Box map) {
        return Box.around(view.centre(), Math.min(view.width(), map.width()), Math.min(view.height(), map.height()))
                .keptIn(map);
    }
}

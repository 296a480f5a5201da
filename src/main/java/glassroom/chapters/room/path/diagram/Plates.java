package glassroom.chapters.room.path.diagram;

import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.HeatMap;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.picture.Role;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Says which text in a cell needs a plate under it, to keep a contrast of 4.5:1 and to stay clear of lines. */
@FunctionalInterface
interface Plates {
    Plates ALWAYS = (cell, role) -> true;

    boolean isNeeded(Cell cell, Role role);

    /**
     * For the cells of one search.
     *
     * @param banded the cells under the path's band, on which only plain ink reads
     * @param crossed the cells that a thin line runs through
     */
    static Plates of(SearchSnapshot snapshot, List<Cell> banded, List<Cell> crossed) {
        Set<Cell> onBand = new LinkedHashSet<>(banded);
        Set<Cell> busy = new LinkedHashSet<>(crossed);
        snapshot.current().ifPresent(busy::add);
        return (cell, role) -> {
            int weight = snapshot.input().grid().weight(cell);
            return busy.contains(cell)
                    || snapshot.view().heat() != HeatMap.OFF
                    || weight == Grid.WALL
                    || (weight > Grid.FLOOR && (role != Role.INK || snapshot.hasReached(cell)))
                    || (role != Role.INK && onBand.contains(cell));
        };
    }

    /** The cells whose middle a line through the waypoints crosses. From corner to corner, only a diagonal does. */
    static List<Cell> crossedBy(List<Cell> path, Anchor anchor) {
        if (!PathLine.suits(path)) {
            return List.of();
        }
        return anchor == Anchor.CENTRE
                ? path
                : IntStream.range(1, path.size())
                        .mapToObj(i ->
                                path.get(i - 1).corner(1).toward(path.get(i).corner(1), 0.5))
                        .filter(middle -> middle.x() % 1 != 0 && middle.y() % 1 != 0)
                        .map(middle -> Cell.at(middle, 1))
                        .toList();
    }
}

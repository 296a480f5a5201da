package glassroom.algo.search;

import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What a search found.
 *
 * @param cells every cell of the path, both ends included, or none
 * @param cost of walking those cells
 * @param expanded how many cells were closed
 */
public record SearchResult(List<Cell> cells, double cost, int expanded) {
    public static final SearchResult NO_PATH = new SearchResult(List.of(), 0, 0);

    private static final double ROOT_TWO = Math.sqrt(2);

    /** Fills in the cells between nodes, which jump points leave out. */
    static SearchResult along(int[] nodes, Terrain terrain, int expanded) {
        List<Cell> cells = new ArrayList<>(nodes.length);
        long straight = 0;
        long diagonal = 0;
        for (int i = 0; i < nodes.length; i++) {
            if (i == 0) {
                cells.add(terrain.cell(nodes[0]));
                continue;
            }
            Cell at = cells.get(cells.size() - 1);
            Direction way = Direction.of(terrain.x(nodes[i]) - at.x(), terrain.y(nodes[i]) - at.y());
            for (int cell = nodes[i - 1]; cell != nodes[i]; ) {
                cell += terrain.offset(way);
                at = at.plus(way.dx, way.dy);
                cells.add(at);
                int weight = Math.max(Grid.FLOOR, terrain.weight(cell));
                straight += way.isDiagonal() ? 0 : weight;
                diagonal += way.isDiagonal() ? weight : 0;
            }
        }
        return new SearchResult(Collections.unmodifiableList(cells), straight + diagonal * ROOT_TWO, expanded);
    }

    public boolean found() {
        return !cells.isEmpty();
    }
}

package glassroom.chapters.room.path;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.List;

/**
 * One search to make. An end that lies off the grid has no path.
 *
 * @param rules as chosen, whether they apply to this grid or not
 * @param anchor with the cell size, it turns the path's cells into waypoints
 */
public record PathInput(Grid grid, Cell from, Cell to, SearchRules rules, Anchor anchor, double cellSize) {
    public static PathInput of(Setup setup) {
        return new PathInput(
                setup.get(PathSettings.GRID),
                setup.get(PathSettings.FROM),
                setup.get(PathSettings.TO),
                PathSettings.rules(setup),
                setup.get(PathSettings.ANCHOR),
                setup.get(PathSettings.CELL_SIZE));
    }

    Setup toSetup() {
        return Setup.DEFAULTS
                .with(PathSettings.GRID, grid)
                .with(PathSettings.FROM, from)
                .with(PathSettings.TO, to)
                .with(PathSettings.ALGORITHM, rules.algorithm())
                .with(PathSettings.DIAGONALS, rules.diagonals())
                .with(PathSettings.HEURISTIC, rules.heuristic())
                .with(PathSettings.TIES, rules.ties())
                .with(PathSettings.ANCHOR, anchor)
                .with(PathSettings.CELL_SIZE, cellSize);
    }

    public PathInput with(SearchRules other) {
        return new PathInput(grid, from, to, other, anchor, cellSize);
    }

    /** The points to walk through, one for each cell of the path. */
    public List<Vec> waypoints(SearchResult result) {
        return result.cells().stream().map(cell -> anchor.of(cell, cellSize)).toList();
    }
}

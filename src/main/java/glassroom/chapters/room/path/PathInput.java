package glassroom.chapters.room.path;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Ties;
import glassroom.algo.search.fast.Unreachable;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One search to make. An end that lies off the grid has no path.
 *
 * @param grid the one to search, on which a cell is a wall if the unit does not fit there
 * @param rules as chosen, whether they apply to this grid or not
 * @param anchor with the cell size, it turns the path's cells into waypoints
 * @param ground the map as it was drawn
 * @param unit the side of the mover, in cells. A cell names its top left
 */
public record PathInput(
        Grid grid, Cell from, Cell to, SearchRules rules, Anchor anchor, double cellSize, Grid ground, int unit) {
    /** For a mover of one cell. */
    public PathInput(Grid grid, Cell from, Cell to, SearchRules rules, Anchor anchor, double cellSize) {
        this(grid, from, to, rules, anchor, cellSize, grid, 1);
    }

    public static PathInput of(Setup setup) {
        Grid ground = setup.get(PathSettings.GRID);
        int unit = setup.get(PathSettings.UNIT);
        return new PathInput(
                Searches.places(ground, unit),
                setup.get(PathSettings.FROM),
                setup.get(PathSettings.TO),
                PathSettings.rules(setup),
                setup.get(PathSettings.ANCHOR),
                setup.get(PathSettings.CELL_SIZE),
                ground,
                unit);
    }

    Setup toSetup() {
        Setup setup = unit == 1 ? Setup.DEFAULTS : Setup.DEFAULTS.with(PathSettings.UNIT, unit);
        return (isPartial() ? setup.with(PathSettings.PARTIAL, true) : setup)
                .with(PathSettings.GRID, ground)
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
        return new PathInput(grid, from, to, other, anchor, cellSize, ground, unit);
    }

    public boolean isPartial() {
        return rules.unreachable() == Unreachable.PARTIAL;
    }

    /** Whether a cell is free, but leaves no room for the unit. */
    public boolean isTight(int x, int y) {
        return unit > 1 && grid.isWall(x, y) && !ground.isWall(x, y);
    }

    /** What the unit covers when its top left is at a cell. */
    public Box footprint(Cell cell) {
        return cell.box(cellSize).union(cell.plus(unit - 1, unit - 1).box(cellSize));
    }

    /** The same map, ends and steps, under rules that find a cheapest path. */
    public PathInput exact() {
        return with(new SearchRules(SearchKind.ASTAR, rules.diagonals(), Heuristic.OCTILE, Ties.EXACT));
    }

    /** A cell that is far off the map is brought to just outside its edge. */
    public Cell inSight(Cell cell) {
        return grid.contains(cell)
                ? cell
                : new Cell(Numbers.clamp(cell.x(), -1, grid.width()), Numbers.clamp(cell.y(), -1, grid.height()));
    }

    /** The points to walk through, one for each cell of the path. */
    public List<Vec> waypoints(SearchResult result) {
        return result.cells().stream()
                .map(cell -> anchor.of(inSight(cell), cellSize))
                .toList();
    }

    /** What the command line prints of a result. */
    public Values fields(SearchResult result, String algorithm, List<Text> notes) {
        long walls = IntStream.range(0, grid.width() * grid.height())
                .filter(cell -> ground.isWall(cell % grid.width(), cell / grid.width()))
                .count();
        return Values.of("found", result.found())
                .and("cost", result.hasPath() ? Double.valueOf(result.cost()) : null)
                .and("cells", result.cells())
                .and("points", waypoints(result))
                .and("expanded", result.expanded())
                .and("size", List.of(grid.width(), grid.height()))
                .and("walls", (int) walls)
                .and("from", from)
                .and("to", to)
                .and("algorithm", algorithm)
                .and("notes", notes);
    }
}

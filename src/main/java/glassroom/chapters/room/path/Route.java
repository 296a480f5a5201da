package glassroom.chapters.room.path;

import glassroom.algo.search.Move;
import glassroom.algo.search.Pathfinder;
import glassroom.algo.search.Query;
import glassroom.algo.search.SearchResult;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * A path to walk.
 *
 * @param cells from start to goal, or none if there is no path
 * @param points the cells' waypoints
 */
public record Route(double cost, List<Cell> cells, List<Vec> points) {
    public static final Route NONE = new Route(0, List.of(), List.of());

    private static final int LARGE_MAP_CELLS = 256 * 256;
    private static final int LARGEST_POCKET_CELLS = 4096;

    // OLD: use Calls and PathInput.waypoints.
    public static Route plan(Setup setup) {
        return along(search(setup, setup.silentProbe()), setup);
    }

    static SearchResult search(Setup setup, glassroom.trace.Probe probe) {
        Grid grid = setup.get(PathSettings.GRID);
        if (!grid.contains(setup.get(PathSettings.FROM)) || !grid.contains(setup.get(PathSettings.TO))) {
            return SearchResult.NO_PATH;
        }
        if (grid.width() * grid.height() <= LARGE_MAP_CELLS) {
            return Searches.find(setup, probe);
        }
        // The diagram needs the memory for its own search of such a map.
        Query query = Searches.query(setup);
        boolean hopeless = !probe.pitfall("walls-wiped") && isGoalWalledIn(query);
        return hopeless ? SearchResult.NO_PATH : Pathfinder.findOnce(query, probe);
    }

    /** Looks out from the goal, since a search from the start would cover the whole map before it gave up. */
    private static boolean isGoalWalledIn(Query query) {
        Set<Integer> pocket = new LinkedHashSet<>(Set.of(query.goal()));
        Queue<Integer> waiting = new ArrayDeque<>(pocket);
        while (!waiting.isEmpty() && pocket.size() <= LARGEST_POCKET_CELLS && !pocket.contains(query.start())) {
            int cell = waiting.remove();
            for (Move move : query.terrain().steps(cell)) {
                if (pocket.add(cell + move.offset())) {
                    waiting.add(cell + move.offset());
                }
            }
        }
        return waiting.isEmpty() && !pocket.contains(query.start());
    }

    public static Route along(SearchResult trail, Setup setup) {
        Anchor anchor = setup.get(PathSettings.ANCHOR);
        double cellSize = setup.get(PathSettings.CELL_SIZE);
        List<Vec> points =
                trail.cells().stream().map(cell -> anchor.of(cell, cellSize)).toList();
        return new Route(trail.cost(), trail.cells(), points);
    }

    public boolean found() {
        return !cells.isEmpty();
    }
}

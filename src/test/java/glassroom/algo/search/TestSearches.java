package glassroom.algo.search;

import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.Pathfinder;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.algo.search.fast.Terrain;
import glassroom.algo.search.fast.Ties;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.trace.Probe;
import java.util.Set;

/** Searches on maps that are written as rows of letters. */
final class TestSearches {
    static final SearchRules USUAL =
            new SearchRules(SearchKind.ASTAR, Diagonals.BOTH_FREE, Heuristic.OCTILE, Ties.EXACT);

    private TestSearches() {}

    /** From the top left to the bottom right. */
    static SearchResult across(String rows, SearchRules rules, String... pitfalls) {
        Grid grid = Types.GRID.parse(rows);
        return between(grid, new Cell(0, 0), new Cell(grid.width() - 1, grid.height() - 1), rules, pitfalls);
    }

    static SearchResult between(Grid grid, Cell from, Cell to, SearchRules rules, String... pitfalls) {
        return new Pathfinder().find(query(grid, from, to, rules), Probe.silent(Set.of(pitfalls)));
    }

    static SearchQuery query(Grid grid, Cell from, Cell to, SearchRules rules) {
        Terrain terrain = new Terrain(grid, rules.diagonals());
        return new SearchQuery(terrain, rules, terrain.number(from), terrain.number(to));
    }

    static SearchRules using(SearchKind algorithm, Diagonals diagonals) {
        return new SearchRules(algorithm, diagonals, Heuristic.OCTILE, Ties.EXACT);
    }
}

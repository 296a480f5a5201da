package glassroom.algo.search;

import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Ties;
import glassroom.algo.search.fast.Unreachable;

/** How to search. */
public record SearchRules(
        SearchKind algorithm, Diagonals diagonals, Heuristic heuristic, Ties ties, Unreachable unreachable) {
    public SearchRules(SearchKind algorithm, Diagonals diagonals, Heuristic heuristic, Ties ties) {
        this(algorithm, diagonals, heuristic, ties, Unreachable.NO_PATH);
    }

    /** These rules, less what does not apply: jump points need diagonals, one weight and no partial path, and Godot's ties need A*. */
    public SearchRules fitting(boolean weighted) {
        boolean cannotJump = weighted || diagonals == Diagonals.NEVER || unreachable == Unreachable.PARTIAL;
        SearchKind used = algorithm == SearchKind.JPS && cannotJump ? SearchKind.ASTAR : algorithm;
        return new SearchRules(used, diagonals, heuristic, used == SearchKind.ASTAR ? ties : Ties.EXACT, unreachable);
    }

    /** Whether the path is sure to be a cheapest one. */
    public boolean findsCheapest() {
        return switch (algorithm) {
            case DIJKSTRA -> true;
            case ASTAR, JPS -> !heuristic.overestimates(diagonals);
            case BFS, GREEDY -> false;
        };
    }
}

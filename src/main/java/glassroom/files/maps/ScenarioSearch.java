package glassroom.files.maps;

import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.algo.search.fast.Terrain;
import glassroom.math.Grid;
import java.util.IdentityHashMap;
import java.util.Optional;

/** Turns the queries of a scenario file into searches, each on the land or the water where it starts. */
public final class ScenarioSearch {
    private final LoadedMap level;
    private final SearchRules rules;

    /** By identity, because comparing two grids takes longer than most searches. */
    private final IdentityHashMap<Grid, Terrain> terrains = new IdentityHashMap<>();

    public ScenarioSearch(LoadedMap level, SearchRules rules) {
        this.level = level;
        this.rules = rules;
    }

    /** Empty if an end is on a wall. */
    public Optional<SearchQuery> query(Scenario scenario) {
        Grid grid = level.from(scenario.from()).grid();
        if (!scenario.isPlayable(grid)) {
            return Optional.empty();
        }
        Terrain terrain = terrains.computeIfAbsent(grid, fresh -> new Terrain(grid, rules.diagonals()));
        return Optional.of(SearchQuery.between(terrain, rules, scenario.from(), scenario.to()));
    }
}

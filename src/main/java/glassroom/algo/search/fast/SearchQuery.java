package glassroom.algo.search.fast;

import glassroom.algo.search.SearchRules;
import glassroom.math.Cell;

/** One search to make, between two numbered cells. It keeps only those of the rules that apply to the terrain. */
public record SearchQuery(Terrain terrain, SearchRules rules, int start, int goal) {
    public SearchQuery {
        rules = rules.fitting(terrain.isWeighted());
    }

    /** Both ends lie on the terrain. */
    public static SearchQuery between(Terrain terrain, SearchRules rules, Cell start, Cell goal) {
        return new SearchQuery(terrain, rules, terrain.number(start), terrain.number(goal));
    }
}

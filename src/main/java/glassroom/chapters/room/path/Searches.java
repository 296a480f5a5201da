package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.ALGORITHM;
import static glassroom.chapters.room.path.PathSettings.DIAGONALS;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.HEURISTIC;
import static glassroom.chapters.room.path.PathSettings.TIES;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.algo.search.Diagonals;
import glassroom.algo.search.Pathfinder;
import glassroom.algo.search.Query;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.algo.search.Terrain;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.trace.Probe;
import java.lang.ref.SoftReference;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Turns setups into searches. Each thread keeps its last terrain and working memory, for as long as there is room. */
public final class Searches {
    private static final ThreadLocal<SoftReference<Terrain>> TERRAIN = new ThreadLocal<>();
    private static final ThreadLocal<SoftReference<Pathfinder>> PATHFINDER = new ThreadLocal<>();

    private Searches() {}

    /** The rules as chosen, whether they apply or not. */
    public static SearchRules rules(Setup setup) {
        return new SearchRules(setup.get(ALGORITHM), setup.get(DIAGONALS), setup.get(HEURISTIC), setup.get(TIES));
    }

    /** The query of a setup whose two ends lie on its grid. */
    public static Query query(Setup setup) {
        Terrain terrain = terrain(setup);
        return new Query(terrain, rules(setup), terrain.number(setup.get(FROM)), terrain.number(setup.get(TO)));
    }

    public static Terrain terrain(Setup setup) {
        Grid grid = setup.get(GRID);
        Diagonals diagonals = setup.get(DIAGONALS);
        return kept(
                TERRAIN,
                last -> last.diagonals() == diagonals && last.grid().equals(grid),
                () -> new Terrain(grid, diagonals));
    }

    public static Pathfinder pathfinder() {
        return kept(PATHFINDER, any -> true, Pathfinder::new);
    }

    public static SearchResult find(Setup setup, Probe probe) {
        return pathfinder().find(query(setup), probe);
    }

    private static <T> T kept(ThreadLocal<SoftReference<T>> store, Predicate<T> fits, Supplier<T> fresh) {
        SoftReference<T> reference = store.get();
        T value = reference == null ? null : reference.get();
        if (value == null || !fits.test(value)) {
            value = fresh.get();
            store.set(new SoftReference<>(value));
        }
        return value;
    }
}

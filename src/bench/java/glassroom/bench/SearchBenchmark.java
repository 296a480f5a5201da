package glassroom.bench;

import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.Pathfinder;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.algo.search.fast.Terrain;
import glassroom.algo.search.fast.Ties;
import glassroom.files.maps.MapFile;
import glassroom.files.maps.Scenario;
import glassroom.files.maps.ScenarioFile;
import glassroom.files.maps.WallChoice;
import glassroom.math.Grid;
import glassroom.trace.Probe;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times our A* and jump points beside gdx-ai's A*, on the large maps of a folder of Moving AI maps and scenarios. The
 * three take turns at small batches of the same queries, on the thread's own clock, so other load hits them alike.
 */
public final class SearchBenchmark {
    private static final int FEWEST_CELLS = 256 * 256;
    private static final int BATCHES = 20;
    private static final int WARM_UP_BATCHES = 1;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private SearchBenchmark() {}

    /** Takes the folder, and optionally n, to run only every nth query. */
    public static void main(String[] args) throws IOException {
        if (args.length == 0 || !Files.isDirectory(Path.of(args[0]))) {
            System.err.println("Name a folder of .map and .map.scen files: mvn -q -Pbench package -Dmaps=FOLDER");
            System.exit(2);
        }
        int every = args.length > 1 ? Integer.parseInt(args[1]) : 1;
        System.out.println("| Map | Queries | gdx-ai ms | A* ms | Jump points ms | A* | Jump points |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
        List<double[]> results = new ArrayList<>();
        List<Supplier<String>> seekRows = new ArrayList<>();
        for (Path scenarios : scenarioFiles(Path.of(args[0]))) {
            Path map = ScenarioFile.mapBeside(scenarios).orElseThrow();
            Grid grid = MapFile.read(map).level(WallChoice.NONE).grid();
            if (grid.width() * grid.height() >= FEWEST_CELLS) {
                List<Scenario> queries = share(ScenarioFile.read(scenarios, grid), 0, every).stream()
                        .filter(scenario -> scenario.isPlayable(grid))
                        .toList();
                double[] millis = race(new Terrain(grid, Diagonals.BOTH_FREE), queries);
                results.add(millis);
                seekRows.add(() -> SeekBenchmark.row(map.getFileName().toString(), grid, queries));
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %d | %.3f | %.3f | %.3f | %.1fx | %.1fx |%n",
                        map.getFileName(),
                        queries.size(),
                        millis[0],
                        millis[1],
                        millis[2],
                        millis[0] / millis[1],
                        millis[0] / millis[2]);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| Geometric mean | | | | | %.1fx | %.1fx |%n",
                meanLead(results, 1),
                meanLead(results, 2));
        System.out.printf("%n%s%n", SeekBenchmark.HEADING);
        seekRows.forEach(row -> System.out.println(row.get()));
    }

    private static List<Path> scenarioFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".scen"))
                    .sorted()
                    .toList();
        }
    }

    /** Milliseconds a query for gdx-ai, A* and jump points. */
    private static double[] race(Terrain terrain, List<Scenario> queries) {
        List<ToDoubleFunction<Scenario>> runners =
                List.of(new GdxGrid(terrain)::cost, ours(terrain, SearchKind.ASTAR), ours(terrain, SearchKind.JPS));
        double[] millis = new double[runners.size()];
        for (int batch = -WARM_UP_BATCHES; batch < BATCHES; batch++) {
            for (int runner = 0; runner < runners.size(); runner++) {
                long nanos = time(runners.get(runner), share(queries, Math.floorMod(batch, BATCHES), BATCHES));
                millis[runner] += batch < 0 ? 0 : nanos / 1e6 / queries.size();
            }
        }
        return millis;
    }

    private static ToDoubleFunction<Scenario> ours(Terrain terrain, SearchKind algorithm) {
        Pathfinder finder = new Pathfinder();
        SearchRules rules = new SearchRules(algorithm, terrain.diagonals(), Heuristic.OCTILE, Ties.EXACT);
        return scenario -> finder.find(
                        SearchQuery.between(terrain, rules, scenario.from(), scenario.to()), Probe.SILENT)
                .cost();
    }

    private static long time(ToDoubleFunction<Scenario> runner, List<Scenario> queries) {
        long start = CLOCK.getCurrentThreadCpuTime();
        for (Scenario query : queries) {
            double cost = runner.applyAsDouble(query);
            if (!query.agreesWith(cost)) {
                throw new IllegalStateException("Wrong length " + cost + " for " + query);
            }
        }
        return CLOCK.getCurrentThreadCpuTime() - start;
    }

    private static List<Scenario> share(List<Scenario> all, int first, int every) {
        return IntStream.iterate(first, i -> i < all.size(), i -> i + every)
                .mapToObj(all::get)
                .toList();
    }

    private static double meanLead(List<double[]> results, int runner) {
        return Math.exp(results.stream()
                .mapToDouble(millis -> Math.log(millis[0] / millis[runner]))
                .average()
                .orElse(Double.NaN));
    }
}

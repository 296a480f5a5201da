package glassroom.bench;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.files.maps.Scenario;
import glassroom.lesson.Run;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;

/** Times the stepper's work on a map's longest query: running it once, and then getting any step ready to paint. */
final class SeekBenchmark {
    static final String HEADING = """
            | Map | Steps | Run ms | Median seek ms | Slowest seek ms |
            |---|--:|--:|--:|--:|""";

    private static final int SEEKS = 1000;

    private SeekBenchmark() {}

    /** It uses Dijkstra, whose search is the longest. */
    static String row(String name, Grid grid, List<Scenario> queries) {
        Scenario longest = Collections.max(queries, Comparator.comparingDouble(Scenario::length));
        Setup setup = PathTopic.TOPIC.complete(Setup.DEFAULTS
                .with(PathSettings.GRID, grid)
                .with(PathSettings.FROM, longest.from())
                .with(PathSettings.TO, longest.to())
                .with(PathSettings.ALGORITHM, SearchKind.DIJKSTRA));
        double start = millis();
        Run run = PathTopic.TOPIC.run(setup);
        double running = millis() - start;
        double[] seeks = new Random(1)
                .ints(SEEKS, 0, run.size())
                .mapToDouble(step -> seek(run, step))
                .sorted()
                .toArray();
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.0f | %.1f | %.1f |",
                name,
                run.size(),
                running,
                seeks[SEEKS / 2],
                seeks[SEEKS - 1]);
    }

    private static double seek(Run run, int step) {
        double start = millis();
        Objects.requireNonNull(run.picture(step).apply(1));
        return millis() - start;
    }

    private static double millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
    }
}

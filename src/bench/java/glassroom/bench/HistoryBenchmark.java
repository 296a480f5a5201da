package glassroom.bench;

import glassroom.lesson.Game;
import glassroom.lesson.input.Keys;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.playback.recording.Recording;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Plays each game for an hour on random keys, then weighs its history on the heap and seeks to random ticks of it. */
public final class HistoryBenchmark {
    private static final int AN_HOUR = 3600 * Game.TICKS_PER_SECOND;
    private static final int TICKS_PER_KEY = 12;
    private static final int SEEKS = 500;

    private HistoryBenchmark() {}

    static Stream<List<String>> rows(List<Workload> workloads) {
        return workloads.stream()
                .flatMap(work -> work.lesson() instanceof Game<?> game ? Stream.of(row(game, work)) : Stream.empty());
    }

    /** The heap in use after a collection: the least of a few readings, since a playing window goes on allocating. */
    public static double megabytes() {
        return DoubleStream.generate(HistoryBenchmark::collected).limit(5).min().orElseThrow();
    }

    private static double collected() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }

    private static <S> List<String> row(Game<S> game, Workload work) {
        Random random = new Random(1);
        Recording<S> recording = Recording.startingAt(Frame.first(game, work.setup()));
        double before = megabytes();
        for (int tick = 0; tick < AN_HOUR; tick++) {
            if (tick % TICKS_PER_KEY == 0) {
                recording = recording.after(new Input.Keyboard(
                        Keys.pressing(game.keys().get(random.nextInt(game.keys().size())))));
            }
            recording = recording.ticked();
        }
        double held = megabytes() - before;
        double[] millis = new double[SEEKS];
        for (int seek = 0; seek < SEEKS; seek++) {
            int tick = random.nextInt(recording.firstTick(), AN_HOUR);
            long start = System.nanoTime();
            Reference.reachabilityFence(recording.at(tick));
            millis[seek] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return List.of(
                "`" + game.id() + "`, " + work.name(),
                Benchmark.fixed((AN_HOUR - recording.firstTick()) * Game.TICK_SECONDS / 60, 0) + " min",
                Benchmark.fixed(held, 1) + " MB",
                Benchmark.fixed(millis[SEEKS / 2], 2) + " ms",
                Benchmark.fixed(millis[SEEKS - 1], 1) + " ms");
    }
}

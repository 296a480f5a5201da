package glassroom.playback;

import glassroom.chapters.Chapters;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.playback.stepping.Observer;
import glassroom.playback.stepping.StepView;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** Workbenches for tests, which hear of any failure in the background. */
public final class Benches {
    private static final AtomicReference<RuntimeException> FAILURE = new AtomicReference<>();

    public static final Observer OBSERVER = new Observer() {
        @Override
        public void changed() {}

        @Override
        public void failed(RuntimeException cause) {
            FAILURE.set(cause);
        }
    };

    private Benches() {}

    public static Workbench on(Game<?> game, Setup setup) {
        return new Workbench(Chapters.of(game), setup, OBSERVER, Owner.NOBODY);
    }

    /** The first of a game's hunt boards on which a pitfall is a suspect. */
    public static Setup huntSetup(Game<?> game, Pitfall pitfall) {
        return game.huntBoards().stream()
                .filter(board -> board.suspects().contains(pitfall))
                .findFirst()
                .orElseThrow()
                .setup();
    }

    /** The step view that the bench's commands so far lead to. */
    public static StepView stepView(Workbench bench) {
        bench.stepper().await(Duration.ofMinutes(1));
        RuntimeException failure = FAILURE.getAndSet(null);
        if (failure != null) {
            throw failure;
        }
        return bench.stepper().stepView().orElseThrow();
    }

    public static void play(Workbench bench, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> bench.advance(Game.TICK_SECONDS));
    }
}

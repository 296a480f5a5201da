package glassroom.chapters.blocks.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksNewsTest {
    private final Workbench bench = Benches.on(BlocksGame.GAME, Setup.DEFAULTS);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOldGamesEndGivesWayToTheNewGamesEvents(boolean byKey) {
        for (int piece = 0; piece < 20; piece++) {
            tap(Key.SPACE);
        }
        assertThat(bench.playback().latestEvent().orElseThrow().what().key()).isEqualTo("blocks.event.over");
        if (byKey) {
            tap(Key.R);
        } else {
            bench.game().restart();
        }
        tap(Key.SPACE);
        assertThat(bench.playback().latestEvent().orElseThrow().what().isRoutine())
                .isTrue();
    }

    private void tap(Key key) {
        bench.game().press(key);
        bench.game().release(key);
        Benches.play(bench, 5);
    }
}

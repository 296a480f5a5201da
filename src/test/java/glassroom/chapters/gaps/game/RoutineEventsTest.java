package glassroom.chapters.gaps.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.gaps.gap.ActorKind;
import glassroom.lesson.Event;
import glassroom.lesson.input.Key;
import glassroom.lesson.settings.Setup;
import glassroom.playback.Benches;
import glassroom.playback.Workbench;
import glassroom.playback.recording.Stamped;
import org.junit.jupiter.api.Test;

class RoutineEventsTest {
    private final Workbench bench = Benches.on(GapsGame.GAME, Setup.DEFAULTS);

    private Stamped<Event> latest() {
        return bench.playback().latestEvent().orElseThrow();
    }

    @Test
    void onlyTheJumpsOfActorsThatNobodySteersAreRoutine() {
        Session session = new Session("walkerGapJump=false").play(400, Key.RIGHT);
        assertThat(session.of(ActorKind.PLATFORM, "jumped"))
                .isNotEmpty()
                .allMatch(one -> one.what().isRoutine());
        assertThat(session.of(ActorKind.PLAYER, "jumped"))
                .isNotEmpty()
                .noneMatch(one -> one.what().isRoutine());
        assertThat(session.of(ActorKind.WALKER, "fell"))
                .isNotEmpty()
                .noneMatch(one -> one.what().isRoutine());
    }

    @Test
    void thePlayersJumpStaysOnShowWhileOthersJump() {
        bench.game().press(Key.SPACE);
        bench.game().release(Key.SPACE);
        Benches.play(bench, 600);
        assertThat(latest().what().key()).isEqualTo("gaps.event.by-hand");

        Stamped<Event> routine = bench.playback().events().get(1);
        bench.topics().why(routine);
        assertThat(latest().tick()).isEqualTo(routine.tick());
        assertThat(latest().what().isRoutine()).isTrue();
    }

    @Test
    void aRoutineEventShowsWhenThereIsNoOther() {
        Benches.play(bench, 600);
        assertThat(latest().what().isRoutine()).isTrue();
    }
}

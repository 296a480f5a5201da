package glassroom.chapters.rain.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.Painted;
import glassroom.chapters.rain.board.BoardEditing;
import glassroom.lesson.Event;
import glassroom.lesson.Game;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Pitfall;
import glassroom.math.Cell;
import glassroom.playback.Benches;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import glassroom.text.Language;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RainHuntTest {
    private static final List<Cell> WRONG_PIPES = List.of(new Cell(1, 1), new Cell(3, 1), new Cell(0, 2));

    private final List<Event> events = new ArrayList<>();

    @Test
    void withNoBugThreeTurnsClearTheHuntingGround() {
        Frame<RainState> start = hunting("one-sided", false);

        assertThat(garden(start).flooded().distances()).hasSize(2);
        assertThat(garden(mended(start)).isWatered()).isTrue();
    }

    @Test
    void aOneSidedTestWetsClosedPipesAtOnce() {
        assertThat(garden(hunting("one-sided", true)).flooded().distances())
                .containsKeys(new Cell(1, 1), new Cell(3, 1));
    }

    @Test
    void withStaleMasksNoTurnMovesTheWater() {
        Frame<RainState> start = hunting("stale-mask", true);

        assertThat(garden(mended(start)).flooded().distances())
                .isEqualTo(garden(start).flooded().distances());
        assertThat(garden(mended(start)).isWatered()).isFalse();
    }

    @Test
    void anEndlessFloodIsNamedOnlyOutsideAHunt() {
        Frame<RainState> frame = mended(hunting("no-visited", true));

        assertThat(words(frame, true)).contains("the flood never ends");
        assertThat(words(frame, false)).doesNotContain("the flood never ends").contains("still working…");
    }

    @Test
    void anEndlessFloodFailsWithoutSayingWhy() {
        Frame<RainState> frame = mended(hunting("no-visited", true))
                .after(new Input.Touch(new Gesture.Action(RainControls.RAIN)), events::add);
        while (frame.state().round().phase() != RainRound.Phase.OVER) {
            frame = frame.next(events::add);
        }

        assertThat(Language.EN.say(events.get(events.size() - 1).text())).isEqualTo("failed: the game stopped waiting");
    }

    private static Frame<RainState> hunting(String id, boolean buggy) {
        Pitfall pitfall = RainGame.GAME.pitfall(id);
        return Frame.first(
                RainGame.GAME, Benches.huntSetup(RainGame.GAME, pitfall).with(pitfall, buggy));
    }

    private Frame<RainState> mended(Frame<RainState> start) {
        Frame<RainState> frame = start;
        for (Cell cell : WRONG_PIPES) {
            frame = frame.after(
                    new Input.Touch(new Gesture.Press(BoardEditing.TURN, cell.centre(1), false)), events::add);
        }
        return frame;
    }

    private static Garden garden(Frame<RainState> frame) {
        return frame.state().round().garden();
    }

    private static List<String> words(Frame<RainState> frame, boolean ghosts) {
        return Painted.texts(frame.picture(frame.setup().with(Game.GHOSTS, ghosts)));
    }
}

package glassroom.chapters.rain.game;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.rain.WetTile;
import glassroom.chapters.rain.board.BoardEditing;
import glassroom.chapters.rain.board.TileKind;
import glassroom.chapters.rain.flood.FloodOutput;
import glassroom.chapters.rain.flood.FloodTopic;
import glassroom.chapters.rain.mask.MaskInput;
import glassroom.chapters.rain.mask.MaskOutput;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Event;
import glassroom.lesson.Implementations;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.playback.recording.Frame;
import glassroom.playback.recording.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The game acts on whatever its topics answer, while its gardens and pars stay as they are. */
class RainOtherCodeTest {
    private static final Implementations NO_WATER = Implementations.OURS.with(
            FloodTopic.TOPIC,
            (input, probe) -> new FloodOutput(List.of(new WetTile(new Cell(-3, 99), 1)), false, true));
    private static final Implementations ALL_OPEN =
            Implementations.OURS.with(MaskTopic.TOPIC, (input, probe) -> new MaskOutput(-1, -1));

    private final List<Event> events = new ArrayList<>();

    @Test
    void waterFollowsAMaskThatNoTurnOfTheTileHas() {
        Frame<RainState> frame = rained(begin(ALL_OPEN, "board=S/L/P"));
        assertThat(frame.result(events).get("outcome", String.class)).isEqualTo("clear");
        Setup why = Objects.requireNonNull(events.get(0).why()).setup();
        assertThat(Calls.reference(FloodTopic.TOPIC, FloodTopic.TOPIC.input(why))
                        .watered())
                .isTrue();
    }

    @Test
    void aFloodThatMissesTheBoardLeavesThePlantDry() {
        Frame<RainState> frame = rained(begin(NO_WATER, "board=S/I/P"));
        assertThat(frame.result(events).get("outcome", String.class)).isEqualTo("fail");
        assertThat(events).extracting(Event::key).containsExactly("rain.event.rain", "rain.event.dry");
    }

    @Test
    void generatedGardensAndParsIgnoreOtherCode() {
        GardenLevel ours = begin(Implementations.OURS, "seed=5").state().round().level();
        assertThat(begin(NO_WATER, "seed=5").state().round().level()).isEqualTo(ours);
        assertThat(begin(ALL_OPEN, "seed=5").state().round().level()).isEqualTo(ours);
    }

    @Test
    void aTurnIsExplainedByTheCallThatGaveTheTileItsMask() {
        Frame<RainState> frame = begin(ALL_OPEN, "board=S/L2/P")
                .after(new Input.Touch(new Gesture.Press(BoardEditing.TURN, new Vec(0.5, 1.5), true)), events::add);
        Call<?, ?> call = Objects.requireNonNull(events.get(0).why()).call();
        assertThat(call.input()).isEqualTo(new MaskInput(TileKind.L, 2, -1));
        assertThat(call.output()).isEqualTo(new MaskOutput(-1, -1));
        assertThat(frame.shown(MaskTopic.TOPIC)).contains(call);
    }

    private static Frame<RainState> begin(Implementations code, String settings) {
        return Frame.first(RainGame.GAME, code, RainGame.GAME.unattended(RainGame.GAME.read(settings)));
    }

    private Frame<RainState> rained(Frame<RainState> start) {
        Frame<RainState> frame = start.after(new Input.Touch(new Gesture.Action(RainControls.RAIN)), events::add);
        while (frame.state().round().phase() != RainRound.Phase.OVER) {
            frame = frame.next(events::add);
        }
        return frame;
    }
}

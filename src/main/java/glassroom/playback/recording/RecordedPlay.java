package glassroom.playback.recording;

import glassroom.lesson.Game;
import glassroom.lesson.Implementations;
import glassroom.lesson.settings.Setup;
import java.util.List;

/**
 * Recorded play: the inputs from tick 0 on give every tick again.
 *
 * @param tick the one on show
 * @param view holds the settings that only the picture reads
 * @param whole false if the play was too long to keep, so that this is a fresh start with the latest settings
 */
public record RecordedPlay(
        Setup start, List<Stamped<Input>> inputs, int lastTick, int tick, Setup view, boolean playing, boolean whole) {
    public static RecordedPlay startingOn(Setup setup) {
        return new RecordedPlay(setup, List.of(), 0, 0, setup, true, true);
    }

    /** A game at its first tick, in place of play that is not kept. */
    public static RecordedPlay afresh(Setup setup, Implementations code, Setup view, boolean playing) {
        return new RecordedPlay(setup, opening(code), 0, 0, view, playing, false);
    }

    /** The inputs that make a game begin on this code. Its first frame is made by ours, so it starts again. */
    public static List<Stamped<Input>> opening(Implementations code) {
        return code.equals(Implementations.OURS) ? List.of() : List.of(new Stamped<>(0, new Input.Code(code, true)));
    }

    /** The code that runs at a tick. */
    public Implementations codeAt(int when) {
        Implementations code = Implementations.OURS;
        for (Stamped<Input> input : inputs) {
            if (input.tick() <= when && input.what() instanceof Input.Code change) {
                code = change.implementations();
            }
        }
        return code;
    }

    /** Whether it has a move, a setting or a pitfall of the user's, and has not merely run. */
    public boolean isTouched(Game<?> game) {
        return !inputs.isEmpty()
                || !start.pitfalls().isEmpty()
                || !game.differences(game.complete(start), game.complete(Setup.DEFAULTS))
                        .isEmpty();
    }
}

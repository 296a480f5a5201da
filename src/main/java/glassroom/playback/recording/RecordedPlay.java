package glassroom.playback.recording;

import glassroom.lesson.Game;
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

    /** Whether it has a move, a setting or a pitfall of the user's, and has not merely run. */
    public boolean isTouched(Game<?> game) {
        return !inputs.isEmpty()
                || !start.pitfalls().isEmpty()
                || !game.differences(game.complete(start), game.complete(Setup.DEFAULTS))
                        .isEmpty();
    }
}

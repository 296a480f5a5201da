package glassroom.playback;

import glassroom.lesson.Chapter;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/**
 * A chapter as the user has it, in plain data that a scene file can hold.
 *
 * @param desks the topics that were visited, starting with the one on show
 * @param step where the cursor is, if it has been stepped
 */
public record Snapshot(Chapter chapter, Play play, List<Desk> desks, OptionalInt step) {
    /**
     * Recorded play: the inputs from tick 0 on give every tick again.
     *
     * @param tick the one on show
     * @param view holds the settings that only the picture reads
     * @param whole false if the play was too long to keep, so that this is a fresh start with the latest settings
     */
    public record Play(
            Setup start,
            List<Stamped<Input>> inputs,
            int lastTick,
            int tick,
            Setup view,
            boolean playing,
            boolean whole) {
        public static Play startingOn(Setup setup) {
            return new Play(setup, List.of(), 0, 0, setup, true, true);
        }

        /** Whether it has a move, a setting or a pitfall of the user's, and has not merely run. */
        boolean isTouched(Game<?> game) {
            return !inputs.isEmpty()
                    || !start.pitfalls().isEmpty()
                    || !game.differences(game.complete(start), game.complete(Setup.DEFAULTS))
                            .isEmpty();
        }
    }

    /** See {@link PlayState#replayed}. */
    public PlayState<?> replayed(DoubleConsumer progress) {
        return PlayState.replayed(chapter.game(), play, progress);
    }

    /** Whether the user has made anything in it, and has not only looked. */
    public boolean isTouched() {
        return play.isTouched(chapter.game())
                || desks.stream()
                        .anyMatch(desk -> desk.own().isPresent()
                                || !desk.setup().pitfalls().isEmpty());
    }
}

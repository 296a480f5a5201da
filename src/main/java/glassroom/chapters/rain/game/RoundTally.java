package glassroom.chapters.rain.game;

/**
 * What a round has cost so far.
 *
 * @param ticks of the countdown
 * @param helped whether a hint or practice was used
 */
public record RoundTally(int ticks, int turns, boolean helped) {
    static final RoundTally NONE = new RoundTally(0, 0, false);

    RoundTally ticked() {
        return new RoundTally(ticks + 1, turns, helped);
    }

    RoundTally turned() {
        return new RoundTally(ticks, turns + 1, helped);
    }

    RoundTally withHelp() {
        return new RoundTally(ticks, turns, true);
    }
}

package glassroom.classroom;

import glassroom.text.Text;

/** How first guesses have gone over several hunts. One lucky guess looks like skill, but a run of them does not. */
public final class HuntTally {
    private int hunts;
    private int right;
    private double byChance;

    void countFirstGuess(boolean isRight, int suspects) {
        hunts++;
        right += isRight ? 1 : 0;
        byChance += 1.0 / suspects;
    }

    Text summary() {
        return hunts < 2 ? Text.NONE : Text.of("hunt.tally", right, hunts, byChance);
    }
}

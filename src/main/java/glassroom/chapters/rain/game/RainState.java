package glassroom.chapters.rain.game;

import glassroom.lesson.BestScores;
import glassroom.lesson.settings.Setup;

/**
 * The whole game at one tick.
 *
 * @param choice the settings that chose the first garden, kept to notice a change
 * @param stars the most won on each stage in this play
 * @param age ticks since the game began, which seed a fresh endless run
 */
public record RainState(Setup choice, RainRound round, TileCursor cursor, BestScores stars, int age) {
    RainState with(RainRound newRound) {
        return new RainState(choice, newRound, cursor, stars, age);
    }

    RainState with(TileCursor newCursor) {
        return new RainState(choice, round, newCursor, stars, age);
    }

    RainState with(BestScores newStars) {
        return new RainState(choice, round, cursor, newStars, age);
    }

    RainState older() {
        return new RainState(choice, round, cursor, stars, age + 1);
    }
}

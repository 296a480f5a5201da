package glassroom.chapters.rain;

import glassroom.lesson.BestScores;
import java.util.Map;

/** The stars of each stage, as scores. Their names are saved, so they must not change. */
final class Stars {
    private static final String PREFIX = "rain.stars.";

    private Stars() {}

    /** The user's own garden has none to keep, because it changes. */
    static BestScores of(Level level, int stars) {
        return level.number() == Level.OWN ? BestScores.NONE : new BestScores(Map.of(PREFIX + level.number(), stars));
    }

    static int onStage(int number, BestScores scores) {
        return scores.best().getOrDefault(PREFIX + number, 0);
    }

    static int total(BestScores scores) {
        return scores.best().entrySet().stream()
                .filter(score -> score.getKey().startsWith(PREFIX))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}

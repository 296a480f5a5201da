package glassroom.chapters.rain.game;

import glassroom.lesson.BestScores;
import java.util.Map;

/** The stars of each stage, as scores. Their names are saved, so they must not change. */
public final class StageStars {
    private static final String PREFIX = "rain.stars.";

    private StageStars() {}

    /** The user's own garden has none to keep, because it changes. */
    static BestScores of(GardenLevel level, int stars) {
        return level.number() == GardenLevel.OWN
                ? BestScores.NONE
                : new BestScores(Map.of(PREFIX + level.number(), stars));
    }

    public static int onStage(int number, BestScores scores) {
        return scores.best().getOrDefault(PREFIX + number, 0);
    }

    public static int total(BestScores scores) {
        return scores.best().entrySet().stream()
                .filter(score -> score.getKey().startsWith(PREFIX))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }
}

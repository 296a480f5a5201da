package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.AimedShot;
import glassroom.lesson.check.Differences;
import java.util.List;
import java.util.stream.IntStream;

/** What the game and the diagram do with an answer of other code, which may hold any number of bullets. */
public final class Shots {
    private Shots() {}

    /** At most so many, picked evenly so that the fan keeps its shape. */
    public static List<AimedShot> thinned(List<AimedShot> shots, int most) {
        return shots.size() <= most
                ? shots
                : IntStream.range(0, most)
                        .mapToObj(i -> shots.get(i * shots.size() / most))
                        .toList();
    }

    /** Whether the bullets move as the right ones do, in any order. */
    public static boolean flyAlike(List<AimedShot> shots, List<AimedShot> right) {
        return shots.size() == right.size()
                && IntStream.range(0, right.size()).allMatch(i -> has(shots, right.get(i), i));
    }

    static boolean flyAlike(AimedShot shot, AimedShot right) {
        return Differences.near(shot.velocity().x(), right.velocity().x())
                && Differences.near(shot.velocity().y(), right.velocity().y());
    }

    private static boolean has(List<AimedShot> shots, AimedShot right, int likelyIndex) {
        return IntStream.range(0, shots.size())
                .anyMatch(i -> flyAlike(shots.get((likelyIndex + i) % shots.size()), right));
    }
}

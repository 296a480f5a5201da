package glassroom.chapters.rain;

import glassroom.chapters.rain.flood.FloodTopic;
import glassroom.chapters.rain.game.RainGame;
import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The pipe puzzle and the two ideas under it. */
public final class RainChapter {
    public static final Chapter CHAPTER = new Chapter(RainGame.GAME, List.of(MaskTopic.TOPIC, FloodTopic.TOPIC));

    private RainChapter() {}
}

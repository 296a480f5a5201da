package glassroom.chapters.gaps;

import glassroom.chapters.gaps.game.GapsGame;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The platformer and the component behind its jumps. */
public final class GapsChapter {
    public static final Chapter CHAPTER = new Chapter(GapsGame.GAME, List.of(GapTopic.TOPIC));

    private GapsChapter() {}
}

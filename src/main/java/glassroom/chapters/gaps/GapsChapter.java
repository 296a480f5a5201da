package glassroom.chapters.gaps;

import glassroom.chapters.gaps.coyote.CoyoteTopic;
import glassroom.chapters.gaps.game.GapsGame;
import glassroom.chapters.gaps.gap.GapTopic;
import glassroom.chapters.gaps.jump.JumpTopic;
import glassroom.chapters.gaps.slide.SlideTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The platformer, its gravity and collisions, and the two things that decide when a body jumps. */
public final class GapsChapter {
    public static final Chapter CHAPTER = new Chapter(
            GapsGame.GAME,
            List.of(JumpTopic.TOPIC, SlideTopic.TOPIC, CoyoteTopic.TOPIC, GapTopic.TOPIC),
            GapTopic.TOPIC);

    private GapsChapter() {}
}

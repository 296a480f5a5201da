package glassroom.chapters.bullets;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.game.BulletsGame;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The dodging game and the topics behind its bullets and lasers. */
public final class BulletsChapter {
    public static final Chapter CHAPTER =
            new Chapter(BulletsGame.GAME, List.of(HitTopic.TOPIC, AimTopic.TOPIC, LaserTopic.TOPIC));

    private BulletsChapter() {}
}

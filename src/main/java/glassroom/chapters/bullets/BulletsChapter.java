package glassroom.chapters.bullets;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.angle.AngleTopic;
import glassroom.chapters.bullets.bounce.BounceTopic;
import glassroom.chapters.bullets.game.BulletsGame;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.chapters.bullets.lead.LeadTopic;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The dodging game and the topics behind its bullets and lasers. */
public final class BulletsChapter {
    public static final Chapter CHAPTER = new Chapter(
            BulletsGame.GAME,
            List.of(
                    AngleTopic.TOPIC,
                    AimTopic.TOPIC,
                    HitTopic.TOPIC,
                    LeadTopic.TOPIC,
                    BounceTopic.TOPIC,
                    LaserTopic.TOPIC),
            HitTopic.TOPIC,
            List.of(PatternTopic.TOPIC));

    private BulletsChapter() {}
}

package glassroom.chapters.room;

import glassroom.chapters.room.brain.BrainTopic;
import glassroom.chapters.room.game.RoomGame;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.smooth.SmoothTopic;
import glassroom.chapters.room.states.StatesTopic;
import glassroom.chapters.room.turn.TurnTopic;
import glassroom.chapters.room.vectors.VectorsTopic;
import glassroom.chapters.room.vision.VisionTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** The Room and the topics behind its enemy. */
public final class RoomChapter {
    public static final Chapter CHAPTER = new Chapter(
            RoomGame.GAME,
            List.of(
                    VectorsTopic.TOPIC,
                    TurnTopic.TOPIC,
                    VisionTopic.TOPIC,
                    StatesTopic.TOPIC,
                    PathTopic.TOPIC,
                    SmoothTopic.TOPIC),
            VisionTopic.TOPIC,
            List.of(BrainTopic.TOPIC));

    private RoomChapter() {}
}

package glassroom.chapters.blocks;

import glassroom.chapters.blocks.bag.BagTopic;
import glassroom.chapters.blocks.drop.DropTopic;
import glassroom.chapters.blocks.game.BlocksGame;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** Blocks and the topics behind its falls, turns, clears and pieces. */
public final class BlocksChapter {
    public static final Chapter CHAPTER = new Chapter(
            BlocksGame.GAME,
            List.of(DropTopic.TOPIC, RotateTopic.TOPIC, LinesTopic.TOPIC, BagTopic.TOPIC),
            RotateTopic.TOPIC);

    private BlocksChapter() {}
}

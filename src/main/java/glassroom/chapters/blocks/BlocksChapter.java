package glassroom.chapters.blocks;

import glassroom.chapters.blocks.game.BlocksGame;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.lesson.Chapter;
import java.util.List;

/** Blocks and the topics behind its turns and clears. */
public final class BlocksChapter {
    public static final Chapter CHAPTER = new Chapter(BlocksGame.GAME, List.of(RotateTopic.TOPIC, LinesTopic.TOPIC));

    private BlocksChapter() {}
}

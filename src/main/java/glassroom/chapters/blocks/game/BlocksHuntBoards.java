package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.Well;
import glassroom.lesson.HuntBoard;
import glassroom.lesson.settings.Setup;
import java.util.List;

/** Only a well that is full to the brim can show a skipped top row, and only an empty one has room for whole bags. */
final class BlocksHuntBoards {
    /** A shaft at the right wall leads the player to stand the I upright and fill four rows at once. */
    private static final String SHAFT = "#########./".repeat(4);

    /** The I comes to rest where it appears and fills the top row. The O drops straight down and fills two more. */
    private static final String BRIM = "###....###" + "/###...####".repeat(Well.HEIGHT - 3) + "/####..####".repeat(2);

    /** The first piece is an I, and the second an O. */
    private static final Setup COMMON =
            Setup.DEFAULTS.with(BlocksSettings.SEED, 14).with(BlocksSettings.LOCK_DELAY, 90);

    private BlocksHuntBoards() {}

    static List<HuntBoard> of(BlocksGame game) {
        Setup shaft = COMMON.withTyped(BlocksSettings.BOARD, SHAFT);
        Setup brim = COMMON.withTyped(BlocksSettings.BOARD, BRIM);
        return List.of(
                HuntBoard.of(game, shaft, "lopsided-kicks", "shared-shape", "skip-after-clear"),
                HuntBoard.of(game, brim, "shared-shape", "skip-top-row", "skip-after-clear"),
                HuntBoard.of(game, COMMON, "whole-box", "naive-shuffle", "no-bag"));
    }
}

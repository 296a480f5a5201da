package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.lines.LinesSettings;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;

/** Settings under which each pitfall soon shows, for Find the bug. Each game begins with an I. */
final class BlocksHuntSetups {
    /** A shaft at the right wall leads the player to stand the I upright and fill four rows at once. */
    private static final String SHAFT = "#########./".repeat(4);

    /** The I comes to rest where it appears, and fills the top row. */
    private static final String BRIM = "###....###" + "/###...####".repeat(Well.HEIGHT - 1);

    private static final int SEED = 3;
    private static final int LOCK_DELAY = 90;

    private BlocksHuntSetups() {}

    /** Only the top row needs a well of its own, so the other three cannot be told apart by theirs. */
    static Setup of(Pitfall pitfall) {
        Setup setup = Setup.DEFAULTS.with(BlocksSettings.SEED, SEED);
        return pitfall.equals(LinesSettings.SKIP_TOP_ROW)
                ? setup.withTyped(BlocksSettings.BOARD, BRIM).with(BlocksSettings.LOCK_DELAY, LOCK_DELAY)
                : setup.withTyped(BlocksSettings.BOARD, SHAFT);
    }
}

package glassroom.chapters.blocks;

import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.lines.LinesSettings;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;

/** Games that walk into a pitfall. Each begins with an I. */
final class HuntingGrounds {
    /** A shaft at the right wall invites an upright I, and four full rows together. */
    private static final String SHAFT = "#########./".repeat(4);

    /** The I comes to rest where it appears, and fills the top row. */
    private static final String BRIM = "###....###" + "/###...####".repeat(Well.HEIGHT - 1);

    private static final int SEED = 3;
    private static final int LOCK_DELAY = 90;

    private HuntingGrounds() {}

    /** Only the top row needs a well of its own, so the other three cannot be told apart by theirs. */
    static Setup of(Pitfall pitfall) {
        Setup setup = Setup.DEFAULTS.with(BlocksSettings.SEED, SEED);
        return pitfall.equals(LinesSettings.SKIP_TOP_ROW)
                ? setup.withTyped(BlocksSettings.BOARD, BRIM).with(BlocksSettings.LOCK_DELAY, LOCK_DELAY)
                : setup.withTyped(BlocksSettings.BOARD, SHAFT);
    }
}

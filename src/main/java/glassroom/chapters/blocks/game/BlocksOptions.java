package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.KickRule;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.lesson.settings.Setup;

/** The settings that the rules read. Times are in ticks. */
record BlocksOptions(KickRule kicks, int fallTicks, int lockDelay, int repeatDelay, int repeatInterval) {
    static BlocksOptions of(Setup setup) {
        return new BlocksOptions(
                setup.get(RotateSettings.KICKS),
                setup.get(BlocksSettings.FALL),
                setup.get(BlocksSettings.LOCK_DELAY),
                setup.get(BlocksSettings.REPEAT_DELAY),
                setup.get(BlocksSettings.REPEAT_INTERVAL));
    }
}

package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.settings.Setup;

/** One scan, of a well in which a piece has just landed. */
public record LinesInput(Well well) {
    static LinesInput of(Setup setup) {
        return new LinesInput(WellSetting.well(setup.get(LinesSettings.BOARD)));
    }

    Setup toSetup() {
        return Setup.DEFAULTS.with(LinesSettings.BOARD, WellSetting.of(well));
    }
}

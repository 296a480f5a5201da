package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.settings.Setup;

/** One turn: a piece where it stands in a well, the way to turn it, and which offsets to try. */
public record RotateInput(Well well, Piece piece, Spin spin, KickRule kicks) {
    static RotateInput of(Setup setup) {
        return new RotateInput(
                WellSetting.well(setup.get(RotateSettings.BOARD)),
                Pieces.of(
                        setup.get(RotateSettings.PIECE), setup.get(RotateSettings.STATE), setup.get(RotateSettings.AT)),
                setup.get(RotateSettings.TURN),
                setup.get(RotateSettings.KICKS));
    }

    Setup toSetup() {
        return RotateSettings.with(Setup.DEFAULTS, piece)
                .with(RotateSettings.BOARD, WellSetting.of(well))
                .with(RotateSettings.TURN, spin)
                .with(RotateSettings.KICKS, kicks);
    }
}

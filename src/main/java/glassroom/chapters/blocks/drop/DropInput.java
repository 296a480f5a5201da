package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;

/** A piece where it stands in a well, whether or not it fits there. */
public record DropInput(Well well, Piece piece) {
    static DropInput of(Setup setup) {
        return new DropInput(
                WellSetting.well(setup.get(DropSettings.BOARD)),
                Pieces.of(setup.get(DropSettings.PIECE), setup.get(DropSettings.STATE), setup.get(DropSettings.AT)));
    }

    /** The piece after a fall of some rows. */
    public Piece fallen(int rows) {
        return piece.moved(new Cell(0, rows));
    }

    Setup toSetup() {
        return DropSettings.with(Setup.DEFAULTS, piece).with(DropSettings.BOARD, WellSetting.of(well));
    }
}

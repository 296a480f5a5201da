package glassroom.chapters.rain.view;

import glassroom.algo.rain.Side;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.flood.FloodedBoard;
import glassroom.chapters.rain.game.Garden;
import glassroom.math.Cell;
import glassroom.picture.CellOutline;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** What the right masks and the right flood would do, dashed over a garden where they differ. */
record GardenGhosts(Sketch sketch, Garden garden) {
    /** Water that is not yet on show has no ghost, which would give the puzzle away. */
    void draw(boolean withWater) {
        if (!garden.board().equals(garden.flooded().board())) {
            garden.board().cells().forEach(this::wrongSides);
        }
        if (withWater) {
            garden.ghost().ifPresent(this::rightWater);
        }
    }

    /** A pipe always looks right, so a ring marks each side on which its mask says otherwise. */
    private void wrongSides(Cell cell) {
        int wrong = garden.board().mask(cell) ^ garden.flooded().board().mask(cell);
        for (Side side : MaskBits.sides(wrong)) {
            sketch.circle(
                    cell.centre(1).plus(side.outward().times(0.37)),
                    0.1,
                    Style.line(Role.BAD).dashed());
        }
    }

    private void rightWater(FloodedBoard right) {
        right.firstDifference(garden.flooded()).ifPresent(cell -> {
            CellOutline.draw(
                    sketch,
                    right.distances().keySet(),
                    Style.line(Role.INK).width(3).dashed());
            sketch.label(cell.centre(1), Sketch.ABOVE, Text.of("rain.label.ghost", right.isWet(cell)), Role.INK);
        });
    }
}

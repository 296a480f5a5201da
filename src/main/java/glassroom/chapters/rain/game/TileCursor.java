package glassroom.chapters.rain.game;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.lesson.input.Keys;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import glassroom.math.Vec;

/**
 * The tile that the keys act on.
 *
 * @param shown from the first key until the next click
 * @param heldTicks how long an arrow has been down
 */
public record TileCursor(Cell cell, boolean shown, int heldTicks) {
    static final TileCursor HIDDEN = new TileCursor(new Cell(2, 2), false, 0);

    private static final int DELAY_TICKS = 14;
    private static final int REPEAT_TICKS = 4;

    /** A fresh press moves it one tile, and a held key goes on moving it. It stays on the board. */
    TileCursor moved(Keys keys, PipeBoard board) {
        Vec pressed = new Keys(keys.pressed(), keys.pressed()).direction();
        int held = pressed.isZero() && !keys.direction().isZero() ? heldTicks + 1 : 0;
        Vec move = held >= DELAY_TICKS && held % REPEAT_TICKS == 0 ? keys.direction() : pressed;
        Cell next = new Cell(
                Numbers.clamp(cell.x() + (int) move.x(), 0, board.width() - 1),
                Numbers.clamp(cell.y() + (int) move.y(), 0, board.height() - 1));
        return new TileCursor(next, shown || !keys.pressed().isEmpty(), held);
    }
}

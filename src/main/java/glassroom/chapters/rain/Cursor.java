package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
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
record Cursor(Cell cell, boolean shown, int heldTicks) {
    static final Cursor HIDDEN = new Cursor(new Cell(2, 2), false, 0);

    private static final int DELAY_TICKS = 14;
    private static final int REPEAT_TICKS = 4;

    /** A fresh press moves it one tile, and a held key goes on moving it. It stays on the board. */
    Cursor moved(Keys keys, Board board) {
        Vec pressed = new Keys(keys.pressed(), keys.pressed()).direction();
        int held = pressed.isZero() && !keys.direction().isZero() ? heldTicks + 1 : 0;
        Vec move = held >= DELAY_TICKS && held % REPEAT_TICKS == 0 ? keys.direction() : pressed;
        Cell next = new Cell(
                Numbers.clamp(cell.x() + (int) move.x(), 0, board.width() - 1),
                Numbers.clamp(cell.y() + (int) move.y(), 0, board.height() - 1));
        return new Cursor(next, shown || !keys.pressed().isEmpty(), held);
    }
}

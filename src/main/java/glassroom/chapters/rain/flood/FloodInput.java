package glassroom.chapters.rain.flood;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.lesson.settings.Setup;

/** A board to flood. Its tiles' masks say where water can pass. */
public record FloodInput(PipeBoard board) {
    /** A right flood queues and takes each tile once, and spends two steps at most on each of its edges. */
    private static final int MOST_STEPS_PER_TILE = 10;

    private static final int SPARE_STEPS = 50;

    static FloodInput of(Setup setup) {
        return new FloodInput(setup.get(FloodSettings.BOARD));
    }

    Setup toSetup() {
        return Setup.DEFAULTS.with(FloodSettings.BOARD, board);
    }

    /** The number of steps after which a flood is stopped. */
    int stepBudget() {
        return MOST_STEPS_PER_TILE * board.tiles().size() + SPARE_STEPS;
    }
}

package glassroom.chapters.blocks;

import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Well;
import glassroom.lesson.settings.Setup;
import org.jspecify.annotations.Nullable;

/** The game at one tick. It keeps the last turn and the last landing for the topics and for animation. */
public record BlocksState(
        int tick,
        Well well,
        Phase phase,
        Supply supply,
        AutoRepeat repeat,
        int score,
        int lines,
        @Nullable Attempt lastTurn,
        @Nullable Landing lastLanding) {
    /** A turn, whether or not it was allowed. */
    record Attempt(int tick, Setup inputs, Rotation.Result result) {}

    /** A piece joining the stack, with the inputs of the scan that followed. */
    record Landing(int tick, Setup inputs, Piece piece, int rowsDropped, LineClear clear) {}

    BlocksState with(Supply newSupply) {
        return new BlocksState(tick, well, phase, newSupply, repeat, score, lines, lastTurn, lastLanding);
    }
}

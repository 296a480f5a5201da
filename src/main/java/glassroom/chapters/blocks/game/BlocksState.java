package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import org.jspecify.annotations.Nullable;

/** The game at one tick. It keeps the last turn and the last landing for their animations. */
public record BlocksState(
        int tick,
        Well well,
        BlocksPhase phase,
        PieceSupply supply,
        AutoRepeat repeat,
        int score,
        int lines,
        @Nullable Attempt lastTurn,
        @Nullable Landing lastLanding) {
    /** A turn, whether or not it was allowed. */
    public record Attempt(int tick, TurnResult result) {}

    /** A piece joining the stack, with the result of the scan that followed. */
    public record Landing(int tick, Piece piece, int rowsDropped, ClearResult clear) {}

    BlocksState with(PieceSupply newSupply) {
        return new BlocksState(tick, well, phase, newSupply, repeat, score, lines, lastTurn, lastLanding);
    }
}

package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.drop.DropInput;
import glassroom.chapters.blocks.drop.DropTopic;
import glassroom.chapters.blocks.lines.LinesInput;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateInput;
import glassroom.lesson.Calls;
import glassroom.math.Cell;
import org.jspecify.annotations.Nullable;

/** The game at one tick. It keeps the last turn of the piece in play and the last landing, for their animations and ghosts. */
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
    public record Attempt(int tick, RotateInput input, TurnResult result, boolean byOtherCode) {
        /** The piece just after it. */
        Piece outcome() {
            return outcomeOf(result);
        }

        /** Where the piece in play would be had the turn ended otherwise, with the moves that it has made since. */
        public Piece instead(TurnResult other, Piece now) {
            Cell then = outcome().at();
            return outcomeOf(other).moved(now.at().plus(-then.x(), -then.y()));
        }

        private Piece outcomeOf(TurnResult turned) {
            return turned.kick() == null ? input.piece() : turned.piece();
        }
    }

    /** A piece joining the stack: where it was let go, where it came to rest, and the scan that followed. */
    public record Landing(
            int tick, DropInput start, Piece piece, LinesInput input, ClearResult clear, boolean byOtherCode) {
        static boolean isByOtherCode(Calls calls) {
            return calls.isReplaced(DropTopic.TOPIC) || calls.isReplaced(LinesTopic.TOPIC);
        }

        public int rowsDropped() {
            return piece.at().y() - start.piece().at().y();
        }
    }

    BlocksState with(PieceSupply newSupply) {
        return new BlocksState(tick, well, phase, newSupply, repeat, score, lines, lastTurn, lastLanding);
    }
}

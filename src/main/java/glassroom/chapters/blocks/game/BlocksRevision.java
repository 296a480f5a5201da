package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.game.BlocksPhase.Clearing;
import glassroom.chapters.blocks.game.BlocksPhase.Falling;
import glassroom.chapters.blocks.game.BlocksPhase.Over;
import glassroom.chapters.blocks.game.BlocksState.Attempt;
import glassroom.chapters.blocks.game.BlocksState.Landing;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateInput;
import glassroom.chapters.blocks.rotate.RotateSettings;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;

/**
 * Brings a game up to date with its code. Turns and scans are rare, so new code makes the latest of each again, and what
 * it does shows at once.
 */
record BlocksRevision(Setup setup, Calls calls) {
    private static final RotateInput FREE_TURN =
            new RotateInput(Well.EMPTY, Pieces.of(PieceKind.T, 0, new Cell(3, 5)), Spin.CW, KickRule.SIDEWAYS);

    BlocksState of(BlocksState state) {
        return mended(state.phase() instanceof Over ? state : turnedAgain(scannedAgain(state)));
    }

    /** Nothing but a landing changes the well, so the new scan can simply take the old one's place. */
    private BlocksState scannedAgain(BlocksState state) {
        Landing old = state.lastLanding();
        boolean otherCode = calls.isReplaced(LinesTopic.TOPIC);
        if (old == null || !(otherCode || old.byOtherCode())) {
            return state;
        }
        ClearResult clear = calls.run(LinesTopic.TOPIC, old.input());
        BlocksPhase phase = state.phase() instanceof Clearing clearing
                ? new Clearing(clearing.before(), clear.cleared(), clearing.age(), clearing.early())
                : state.phase();
        return new BlocksState(
                state.tick(),
                clear.well(),
                phase,
                state.supply(),
                state.repeat(),
                state.score() - old.clear().score() + clear.score(),
                state.lines() - old.clear().cleared().size() + clear.cleared().size(),
                state.lastTurn(),
                new Landing(old.tick(), old.piece(), old.rowsDropped(), old.input(), clear, otherCode));
    }

    /** The piece keeps the moves that it has made since, if there is room for that. */
    private BlocksState turnedAgain(BlocksState state) {
        Attempt old = state.lastTurn();
        boolean otherCode = calls.isReplaced(RotateTopic.TOPIC);
        if (old == null || !(otherCode || old.byOtherCode()) || !(state.phase() instanceof Falling falling)) {
            return state;
        }
        Attempt again = new Attempt(old.tick(), old.input(), calls.run(RotateTopic.TOPIC, old.input()), otherCode);
        Piece moved = old.instead(again.result(), falling.piece());
        boolean keepsMoves = moved.equals(falling.piece()) || Wells.fits(state.well(), moved);
        return new BlocksState(
                state.tick(),
                state.well(),
                falling.replaced(keepsMoves ? moved : again.outcome()),
                again.result().kick() == null
                        ? state.supply()
                        : state.supply()
                                .withTemplate(
                                        old.input().piece().kind(),
                                        again.result().template()),
                state.repeat(),
                state.score(),
                state.lines(),
                again,
                state.lastLanding());
    }

    /** Getting rid of the shared-shape bug also mends the templates that it turned. */
    private BlocksState mended(BlocksState state) {
        PieceSupply unturned = state.supply().withUnturnedTemplates();
        return unturned.equals(state.supply()) || sharesShape() ? state : state.with(unturned);
    }

    private boolean sharesShape() {
        return calls.isReplaced(RotateTopic.TOPIC)
                ? !calls.answer(RotateTopic.TOPIC, FREE_TURN).template().equals(Pieces.template(PieceKind.T))
                : setup.isOn(RotateSettings.SHARED_SHAPE);
    }
}

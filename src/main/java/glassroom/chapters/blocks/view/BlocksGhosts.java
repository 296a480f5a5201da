package glassroom.chapters.blocks.view;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.game.BlocksPhase;
import glassroom.chapters.blocks.game.BlocksState;
import glassroom.chapters.blocks.lines.LinesTopic;
import glassroom.chapters.blocks.rotate.RotateTopic;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.CellOutline;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The right turn and the right scan, dashed over the well for as long as the latest of either differs from it. */
public record BlocksGhosts(Sketch sketch, BlocksState state, Setup setup, Calls calls) {
    private static final Style GHOST = Style.line(Role.INK).width(2).dashed();

    public void draw() {
        if (!setup.get(Game.GHOSTS) || !(state.phase() instanceof BlocksPhase.Falling falling)) {
            return;
        }
        if (state.lastLanding() != null && !calls.isReference(LinesTopic.TOPIC)) {
            scan(state.lastLanding());
        }
        if (state.lastTurn() != null && !calls.isReference(RotateTopic.TOPIC)) {
            turn(state.lastTurn(), falling.piece());
        }
    }

    private void scan(BlocksState.Landing landing) {
        ClearResult right = Calls.reference(LinesTopic.TOPIC, landing.input());
        List<Cell> stack = Wells.filled(right.well());
        if (!stack.equals(Wells.filled(state.well()))
                || right.score() != landing.clear().score()) {
            CellOutline.draw(sketch, stack, GHOST);
            // Above the well, it hides nothing that the player needs.
            name(new Vec(Well.WIDTH / 2.0, 0), Text.of("blocks.label.rightScan", right.score()));
        }
    }

    private void turn(BlocksState.Attempt turn, Piece piece) {
        Piece right = turn.instead(Calls.reference(RotateTopic.TOPIC, turn.input()), piece);
        if (!Wells.covered(right).equals(Wells.covered(piece))) {
            CellOutline.draw(sketch, right.cells(), GHOST);
            Box both = BlockPainter.bounds(right.cells()).union(BlockPainter.bounds(piece.cells()));
            sketch.keepClear(both);
            name(new Vec(both.centre().x(), both.y()), Text.of("blocks.label.rightTurn"));
        }
    }

    private void name(Vec at, Text text) {
        sketch.label(at, Sketch.ABOVE, text, Role.INK);
    }
}

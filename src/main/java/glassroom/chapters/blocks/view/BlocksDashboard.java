package glassroom.chapters.blocks.view;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.game.BlocksState;
import glassroom.chapters.blocks.game.PieceSupply;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** What stands beside the well: the hold, the next pieces, the score and the keys. */
record BlocksDashboard(Sketch sketch, BlocksState state) {
    private static final double LEFT = -3.6;
    private static final double RIGHT = Well.WIDTH - LEFT;
    private static final double WIDTH = 5.2;
    private static final double TYPE = 0.6;
    private static final double SLOT = 3;

    void draw() {
        PieceSupply supply = state.supply();
        BlockPainter painter = new BlockPainter(sketch);
        tray(LEFT, 0, SLOT, "hold");
        if (supply.held() != null) {
            portrait(painter, supply.held(), new Vec(LEFT, 1.2 + SLOT / 2), supply.swapped() ? 0.35 : 1);
        }
        counter(4.7, "score", state.score());
        counter(7.7, "lines", state.lines());
        tray(RIGHT, 0, SLOT * PieceSupply.PREVIEWS, "next");
        for (int i = 0; i < PieceSupply.PREVIEWS; i++) {
            portrait(painter, supply.queue().get(i), new Vec(RIGHT, 1.2 + SLOT * (i + 0.5)), 1);
        }
        keys(LEFT, List.of("move", "down", "space", "c"));
        keys(RIGHT, List.of("up", "z", "pause", "r"));
    }

    /** A template that has been turned upright is drawn smaller, to stay in its slot. */
    private void portrait(BlockPainter painter, PieceKind kind, Vec centre, double opacity) {
        Piece piece = state.supply().make(kind);
        painter.portrait(
                piece,
                centre,
                Math.min(0.9, 0.85 * SLOT / BlockPainter.bounds(piece.cells()).height()),
                opacity);
    }

    private void counter(double top, String name, int value) {
        tray(LEFT, top, 1.3, name);
        sketch.boldLetters(Box.around(new Vec(LEFT, top + 1.65), WIDTH - 0.4, 1), Text.plain(value), Role.INK);
    }

    private void tray(double middle, double top, double depth, String name) {
        sketch.rect(new Box(middle - WIDTH / 2, top, WIDTH, 1.2 + depth), Style.solid(Role.FLOOR));
        sketch.boldLetters(
                Box.around(new Vec(middle, top + 0.7), WIDTH, TYPE), Text.of("blocks.label." + name), Role.MUTED);
    }

    private void keys(double middle, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            Vec at = new Vec(middle, 11.7 + 2.35 * i);
            sketch.rect(Box.around(at, 3.8, 1), 0.2, Style.tint(Role.GUIDE, 0.5));
            sketch.boldLetters(Box.around(at, 3.5, TYPE), Text.of("blocks.cap." + names.get(i)), Role.INK);
            sketch.letters(Box.around(at.plus(0, 1), 6, TYPE), Text.of("blocks.key." + names.get(i)), Role.MUTED);
        }
    }
}

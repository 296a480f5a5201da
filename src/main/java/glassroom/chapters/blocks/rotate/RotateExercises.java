package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.Pieces;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import java.util.List;
import java.util.function.Function;

/** Turns to predict. */
final class RotateExercises {
    private static final List<PieceKind> TURNING =
            List.of(PieceKind.I, PieceKind.J, PieceKind.L, PieceKind.S, PieceKind.T, PieceKind.Z);

    private RotateExercises() {}

    /** A piece at rest on a ragged stack, where it cannot turn in place. One in five may be refused. */
    static RotateInput problem(Dice dice, Function<RotateInput, TurnResult> turn) {
        SeededRandom random = dice.roll();
        boolean mayRefuse = random.nextInt(5) == 0;
        while (true) {
            RotateInput input = randomTurn(random);
            Cell kick = turn.apply(input).kick();
            if (kick == null ? mayRefuse : !kick.equals(new Cell(0, 0))) {
                return input;
            }
        }
    }

    private static RotateInput randomTurn(SeededRandom random) {
        int[] heights = random.ints(Well.WIDTH, 0, 7).toArray();
        Grid board = Grid.of(Well.WIDTH, Well.HEIGHT, (x, y) -> Well.HEIGHT - y <= heights[x] ? Grid.WALL : Grid.FLOOR);
        Piece piece = Pieces.of(TURNING.get(random.nextInt(TURNING.size())), random.nextInt(4), new Cell(0, 0));
        Box blocks = BlockPainter.bounds(piece.cells());
        int column = random.nextInt(Well.WIDTH - (int) blocks.width() + 1) - (int) blocks.x();
        Well well = WellSetting.well(board);
        return new RotateInput(
                well,
                Wells.dropped(well, piece.moved(new Cell(column, 0))),
                random.nextBoolean() ? Spin.CW : Spin.CCW,
                random.nextBoolean() ? KickRule.SRS : KickRule.SIDEWAYS);
    }
}

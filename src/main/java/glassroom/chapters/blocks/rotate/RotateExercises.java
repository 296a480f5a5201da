package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.List;

/** Turns to predict. */
final class RotateExercises {
    private static final List<PieceKind> TURNING =
            List.of(PieceKind.I, PieceKind.J, PieceKind.L, PieceKind.S, PieceKind.T, PieceKind.Z);

    /** How many offsets are blocked before one fits. Five is a refusal. */
    private static final List<Integer> FAILURES = List.of(0, 1, 1, 2, 2, 3, 3, 4, 4, 5);

    private RotateExercises() {}

    /** A piece at rest on a ragged stack. The outcome is drawn first, so that no answer is a good guess. */
    static RotateInput problem(Dice dice) {
        SeededRandom random = dice.roll();
        int wanted = random.pick(FAILURES);
        RotateInput input = randomTurn(random);
        while (failures(input) != wanted) {
            input = randomTurn(random);
        }
        return input;
    }

    private static long failures(RotateInput input) {
        List<Step> steps = new ArrayList<>();
        Calls.under(Setup.DEFAULTS).answer(RotateTopic.TOPIC, input, steps::add);
        return steps.stream()
                .filter(step -> step.is(Rotation.Label.TEST) && !step.values().get("free", Boolean.class))
                .count();
    }

    private static RotateInput randomTurn(SeededRandom random) {
        int[] heights = random.ints(Well.WIDTH, 0, 7).toArray();
        Grid board = Grid.of(Well.WIDTH, Well.HEIGHT, (x, y) -> Well.HEIGHT - y <= heights[x] ? Grid.WALL : Grid.FLOOR);
        Piece piece = Pieces.of(random.pick(TURNING), random.nextInt(4), new Cell(0, 0));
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

package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.KickTables;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges where a turn leaves a piece. Its blocks may come in any order. */
final class RotateJudge implements Judge<RotateInput, TurnResult, RotateExercise.Methods> {
    static final RotateJudge JUDGE = new RotateJudge();

    /** The T comes first, because it shows a turn best. */
    private static final List<PieceKind> KINDS =
            List.of(PieceKind.T, PieceKind.L, PieceKind.J, PieceKind.S, PieceKind.Z, PieceKind.I, PieceKind.O);

    /** Clear of the walls and the floor by as much as a kick can move it. */
    private static final Cell IN_THE_OPEN = new Cell(3, 14);

    private static final int FARTHEST_KICK = 2;

    private RotateJudge() {}

    /** Every turn in the open, then against each wall and the floor, at the top, and with room at only one offset. */
    @Override
    public List<RotateInput> edgeCases() {
        List<RotateInput> open = new ArrayList<>();
        for (KickRule rule : KickRule.values()) {
            for (Spin spin : Spin.values()) {
                for (PieceKind kind : KINDS) {
                    for (int state = 0; state < 4; state++) {
                        open.add(new RotateInput(Well.EMPTY, Pieces.of(kind, state, IN_THE_OPEN), spin, rule));
                    }
                }
            }
        }
        List<RotateInput> cases = new ArrayList<>(open);
        for (Cell way : List.of(new Cell(-1, 0), new Cell(1, 0), new Cell(0, 1))) {
            open.forEach(turn -> cases.add(with(turn, pushed(turn.piece(), way))));
        }
        open.forEach(turn -> cases.add(with(turn, turn.piece().placed(new Cell(IN_THE_OPEN.x(), -1)))));
        open.forEach(turn -> cases.addAll(walledIn(turn)));
        return cases;
    }

    private static Piece pushed(Piece piece, Cell way) {
        return Wells.fits(Well.EMPTY, piece.moved(way)) ? pushed(piece.moved(way), way) : piece;
    }

    /** For each offset in turn, a stack that leaves room there. In the last there is none at any. */
    private static List<RotateInput> walledIn(RotateInput open) {
        Piece turned = Calls.reference(RotateTopic.TOPIC, open).piece();
        List<RotateInput> cases = new ArrayList<>();
        for (Cell kick : offsets(open)) {
            cases.add(with(open, solidBut(open.piece(), turned.moved(kick))));
        }
        cases.add(with(open, solidBut(open.piece(), open.piece())));
        return cases;
    }

    private static List<Cell> offsets(RotateInput input) {
        return KickTables.offsets(input.piece(), input.spin(), input.kicks(), Probe.SILENT);
    }

    private static Grid solidBut(Piece one, Piece other) {
        List<Cell> free =
                Stream.concat(one.cells().stream(), other.cells().stream()).toList();
        return Grid.of(
                Well.WIDTH,
                Well.HEIGHT,
                (x, y) ->
                        y < IN_THE_OPEN.y() - FARTHEST_KICK || free.contains(new Cell(x, y)) ? Grid.FLOOR : Grid.WALL);
    }

    /** A piece anywhere among scattered blocks, also partly above the well. */
    @Override
    public RotateInput randomCase(SeededRandom random) {
        Piece piece = Pieces.of(random.pick(KINDS), random.nextInt(4), IN_THE_OPEN);
        do {
            piece = piece.placed(new Cell(random.nextInt(-2, Well.WIDTH), random.nextInt(-3, Well.HEIGHT)));
        } while (!Wells.fits(Well.EMPTY, piece));
        List<Cell> free = piece.cells();
        double density = 0.5 * random.nextDouble();
        Grid board = Grid.of(
                Well.WIDTH,
                Well.HEIGHT,
                (x, y) -> random.nextDouble() < density && !free.contains(new Cell(x, y)) ? Grid.WALL : Grid.FLOOR);
        return new RotateInput(
                WellSetting.well(board),
                piece,
                random.pick(List.of(Spin.values())),
                random.pick(List.of(KickRule.values())));
    }

    @Override
    public List<RotateInput> simpler(RotateInput input) {
        return new Simpler<RotateInput>()
                .cleared(WellSetting.of(input.well()), board -> with(input, board))
                .all();
    }

    private static RotateInput with(RotateInput input, Piece piece) {
        return new RotateInput(input.well(), piece, input.spin(), input.kicks());
    }

    private static RotateInput with(RotateInput input, Grid board) {
        return new RotateInput(WellSetting.well(board), input.piece(), input.spin(), input.kicks());
    }

    @Override
    public Optional<Text> difference(RotateInput input, TurnResult answer, TurnResult right) {
        Piece piece = answer.piece();
        Piece rightly = right.piece();
        boolean turns = answer.kick() != null;
        return new Differences()
                .require(
                        turns == (right.kick() != null),
                        () -> turns ? exerciseText("allowed", answer.kick()) : exerciseText("refused", right.kick()))
                .exact(exerciseText("shape"), picture(piece), picture(rightly))
                .exact(exerciseText("kick"), answer.kick(), right.kick())
                .exact(exerciseText("at"), piece.at(), rightly.at())
                .exact(exerciseText("cells"), Wells.covered(piece), Wells.covered(rightly))
                .exact(exerciseText("state"), piece.state(), rightly.state())
                .exact(exerciseText("kind"), piece.kind(), rightly.kind())
                .require(
                        isSameTemplate(answer.template(), right.template()),
                        () -> exerciseText("template", input.piece().kind()))
                .first();
    }

    private static String picture(Piece piece) {
        return piece.shape().toString();
    }

    /** Where a template lies does not matter. */
    private static boolean isSameTemplate(Piece one, Piece other) {
        return one.kind() == other.kind()
                && one.state() == other.state()
                && one.shape().size() == other.shape().size()
                && Wells.covered(one.placed(other.at())).equals(Wells.covered(other));
    }

    private static Text exerciseText(String key, @Nullable Object... values) {
        return Text.of("rotate.exercise." + key, values);
    }
}

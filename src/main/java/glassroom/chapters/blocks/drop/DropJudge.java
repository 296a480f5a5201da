package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.DropResult;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.AnsweredWell;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Calls;
import glassroom.lesson.check.Differences;
import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.code.Tracing;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges whether a piece fits, how far it falls, and the well that it leaves. */
final class DropJudge implements Judge<DropInput, DropResult, DropExercise.Methods> {
    static final DropJudge JUDGE = new DropJudge();

    private DropJudge() {}

    @Override
    public List<DropInput> edgeCases() {
        List<DropInput> cases = new ArrayList<>();
        for (PieceKind kind : List.of(PieceKind.O, PieceKind.T, PieceKind.I)) {
            for (int state = 0; state < 4; state++) {
                for (int x = -2; x < Well.WIDTH; x++) {
                    cases.add(new DropInput(Well.EMPTY, Pieces.of(kind, state, new Cell(x, 15))));
                }
            }
        }
        // Over a block in each of the top rows, a piece rests partly or wholly above the well.
        for (int top = 0; top < 3; top++) {
            List<String> rows = new ArrayList<>(Well.EMPTY.rows());
            rows.set(top, "#.........");
            cases.add(new DropInput(new Well(List.copyOf(rows)), Pieces.of(PieceKind.O, 0, new Cell(0, -3))));
        }
        cases.add(new DropInput(Well.EMPTY, Pieces.of(PieceKind.O, 0, new Cell(-1, -3))));
        cases.add(new DropInput(Well.EMPTY, Pieces.of(PieceKind.O, 0, new Cell(0, -3))));
        return cases;
    }

    @Override
    public DropInput randomCase(SeededRandom random) {
        int top = Well.HEIGHT - random.nextInt(9);
        int[] cells = random.ints(Well.WIDTH * Well.HEIGHT, 0, 3).toArray();
        Grid board = Grid.of(
                Well.WIDTH, Well.HEIGHT, (x, y) -> y >= top && cells[y * Well.WIDTH + x] == 0 ? Grid.WALL : Grid.FLOOR);
        Cell at = new Cell(random.nextInt(-1, Well.WIDTH - 1), random.nextInt(-2, Well.HEIGHT));
        return new DropInput(
                WellSetting.well(board), Pieces.of(random.pick(List.of(PieceKind.values())), random.nextInt(4), at));
    }

    /** With fewer blocks in the well, or the piece lower and so nearer to what stops it. */
    @Override
    public List<DropInput> simpler(DropInput input) {
        return new Simpler<DropInput>()
                .cleared(WellSetting.of(input.well()), board -> new DropInput(WellSetting.well(board), input.piece()))
                .also(input.piece().at().y() < 15 ? List.of(new DropInput(input.well(), input.fallen(1))) : List.of())
                .all();
    }

    @Override
    public Optional<Text> difference(DropInput input, DropResult answer, DropResult right) {
        Differences differences = new Differences()
                .require(answer.fits() == right.fits(), () -> Text.of("drop.exercise.verdict", answer.fits()))
                .exact(Text.of("drop.exercise.distance"), answer.distance(), right.distance());
        return AnsweredWell.compared(differences, answer.well(), right.well()).first();
    }

    /** In the game a block is its piece's letter, which settings cannot say. So each case is tried with letters too. */
    @Override
    public Optional<Text> examine(DropExercise.Methods code, DropInput input) {
        DropInput lettered = new DropInput(Wells.lettered(input.well()), input.piece());
        DropResult answer = DropExercise.EXERCISE.answer(code, lettered, Tracing.NONE);
        return difference(lettered, answer, Calls.reference(DropTopic.TOPIC, lettered))
                .map(difference -> Text.of("blocks.check.lettered", difference));
    }
}

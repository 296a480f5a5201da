package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turning and kicking a piece, for a learner to write. */
public final class RotateExercise implements Exercise<RotateInput, TurnResult, RotateExercise.Methods> {
    /** What the learner's class has, as static methods. Either of the two is enough. */
    public interface Methods {
        TurnResult turn(Well well, Piece piece, Spin spin, KickRule rule);

        /** As the listing of the shared shape has it. This is the one that is asked. */
        default TurnResult turn(Well well, Piece piece, Spin spin, KickRule rule, Piece template) {
            return turn(well, piece, spin, rule);
        }
    }

    static final RotateExercise EXERCISE = new RotateExercise();

    private static final int MOST_BLOCKS = 16;

    private RotateExercise() {}

    @Override
    public Topic<RotateInput, TurnResult> topic() {
        return RotateTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Optional<Judge<RotateInput, TurnResult, Methods>> judge() {
        return Optional.of(RotateJudge.JUDGE);
    }

    @Override
    public List<Class<?>> types() {
        return List.of(
                Well.class, Piece.class, Matrix.class, PieceKind.class, Spin.class, KickRule.class, TurnResult.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(Rung.whole("turn").giving("offsets"));
    }

    /** Every block is a {@code #} to the code, so that it does the same in the game as in the check. */
    @Override
    public TurnResult answer(Methods code, RotateInput input, Tracing tracing) {
        Well well = WellSetting.well(WellSetting.of(input.well()));
        Piece piece = input.piece();
        TurnResult result = code.turn(well, piece, input.spin(), input.kicks(), Pieces.template(piece.kind()));
        return new TurnResult(checked(result.piece()), result.kick(), checked(result.template()));
    }

    /** A wrong shape or place is for the game to show, so long as it can be drawn and turned again. */
    private Piece checked(Piece piece) {
        Matrix shape = piece.shape();
        requireWithin("state", piece.state(), 0, 3);
        requireWithin("size", shape.size(), 1, Matrix.LARGEST);
        requireWithin("blocks", shape.blocks().size(), 1, MOST_BLOCKS);
        Stream.concat(Stream.of(piece.at()), piece.cells().stream())
                .filter(cell -> !Wells.isInSight(cell))
                .findFirst()
                .ifPresent(cell -> {
                    throw new UnusableAnswer(topic().text("exercise.far", cell));
                });
        return piece;
    }

    private void requireWithin(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new UnusableAnswer(topic().text("exercise.unusable." + what, value));
        }
    }

    @Override
    public TurnResult noAnswer(RotateInput input) {
        return new TurnResult(input.piece(), null);
    }
}

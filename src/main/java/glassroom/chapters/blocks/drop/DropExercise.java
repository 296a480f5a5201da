package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.DropResult;
import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.AnsweredWell;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Judge;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Rung;
import glassroom.lesson.code.Tracing;
import glassroom.lesson.code.UnusableAnswer;
import java.util.List;
import java.util.Optional;

/** Dropping a piece, for a learner to write. */
public final class DropExercise implements Exercise<DropInput, DropResult, DropExercise.Methods> {
    /** What the learner's class has, as static methods. */
    public interface Methods {
        DropResult drop(Well well, Piece piece);
    }

    static final DropExercise EXERCISE = new DropExercise();

    /** From the highest place in sight to the lowest. */
    private static final int LONGEST_FALL = Well.HEIGHT + 2 * Matrix.LARGEST;

    private DropExercise() {}

    @Override
    public Topic<DropInput, DropResult> topic() {
        return DropTopic.TOPIC;
    }

    @Override
    public Class<Methods> methods() {
        return Methods.class;
    }

    @Override
    public Optional<Judge<DropInput, DropResult, Methods>> judge() {
        return Optional.of(DropJudge.JUDGE);
    }

    @Override
    public List<Class<?>> types() {
        return List.of(Well.class, Piece.class, Matrix.class, PieceKind.class, DropResult.class);
    }

    @Override
    public List<Rung> rungs() {
        return List.of(new Rung("fits", List.of("fits"), List.of("drop")), Rung.whole("drop"));
    }

    @Override
    public DropResult answer(Methods code, DropInput input, Tracing tracing) {
        DropResult drop = code.drop(input.well(), input.piece());
        if (drop.distance() < 0 || drop.distance() > LONGEST_FALL) {
            throw new UnusableAnswer(topic().text("exercise.unusable.distance", drop.distance()));
        }
        return new DropResult(drop.fits(), drop.distance(), AnsweredWell.usable(drop.well()));
    }

    /** A piece that did not fit would end the game. */
    @Override
    public DropResult noAnswer(DropInput input) {
        return new DropResult(true, 0, input.well());
    }
}

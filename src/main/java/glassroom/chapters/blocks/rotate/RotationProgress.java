package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.lesson.Moment;
import glassroom.math.Cell;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.List;

/**
 * How far a turn has got at one step, for its pictures. With no steps there is no working, so it holds only the piece
 * before, the piece after, and the one offset that the output names.
 *
 * @param progress how far the step's animation has got, from 0 to 1
 */
record RotationProgress(Moment<RotateInput, TurnResult> moment, double progress) {
    /** How many matrices the working has: the first, and one after each mirroring. They come from the first steps. */
    static final int STAGES = 3;

    boolean hasSteps() {
        return !moment.steps().isEmpty();
    }

    Well well() {
        return moment.input().well();
    }

    Piece piece() {
        return moment.input().piece();
    }

    /** The state that the turn is meant to lead to. */
    int nextState() {
        return Rotation.stateAfter(piece().state(), moment.input().spin());
    }

    /** Whether the turn has been allowed or refused. */
    boolean isDecided() {
        return moment.isLast() || moment.reached(Label.FIT);
    }

    boolean isRefused() {
        return isDecided() && moment.output().kick() == null;
    }

    boolean isClockwise() {
        return moment.input().spin() == Spin.CW;
    }

    boolean isMirroring() {
        return moment.isAt(Label.TRANSPOSE, Label.REVERSE, Label.reverseFirst, Label.transposeLast);
    }

    Role colour() {
        return BlockPainter.role(piece().kind());
    }

    /** The matrix at each stage, for a run with steps. */
    List<Matrix> shapes() {
        return moment.steps().stream()
                .limit(STAGES)
                .map(step -> step.values().get("shape", Matrix.class))
                .toList();
    }

    /** The name of the mirroring that leads to a stage. */
    Text nameOf(int stage) {
        return Text.of(transposes(stage) ? "rotate.label.transpose" : "rotate.label.reverse");
    }

    boolean transposes(int stage) {
        return moment.steps().get(stage).is(Label.TRANSPOSE, Label.transposeLast);
    }

    List<Cell> offsets() {
        if (!hasSteps()) {
            Cell kick = moment.output().kick();
            return kick == null ? List.of() : List.of(kick);
        }
        List<?> offsets = moment.steps().get(STAGES).values().get("offsets", List.class);
        return offsets.stream().map(Cell.class::cast).toList();
    }

    /** The turned piece at one of the offsets. */
    Piece tried(Cell kick) {
        Piece piece = piece();
        return hasSteps()
                ? new Piece(
                        piece.kind(),
                        nextState(),
                        shapes().get(STAGES - 1),
                        piece.at().plus(kick))
                : moment.output().piece();
    }

    /** How many of the offsets have got as far as the step with this label. */
    int offsetsAt(Label label) {
        return hasSteps()
                ? (int) moment.past().stream().filter(step -> step.is(label)).count()
                : offsets().size();
    }

    /** How far the animation has got if this step has the label, and 1 at any other. */
    double progressAt(Label label) {
        return moment.isAt(label) ? progress : 1;
    }
}

package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.Tiles;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;
import java.util.Set;

/** What has happened in a turn up to one step, read from the steps for its pictures. */
record Story(Moment<Setup, Turned> moment, double progress) {
    /** The label of a transpose, whether it comes first or last. */
    private static final Set<String> TRANSPOSES = Set.of("transpose", "transposeLast");

    /** How many matrices a turn has: the first, and one after each mirroring. They come from its first steps. */
    static final int STAGES = 3;

    Well well() {
        return RotateSettings.well(moment.setup());
    }

    Piece piece() {
        return RotateSettings.piece(moment.setup());
    }

    Spin spin() {
        return moment.setup().get(RotateSettings.TURN);
    }

    Matrix shape(int stage) {
        return moment.steps().get(stage).values().get("shape", Matrix.class);
    }

    boolean transposes(int stage) {
        return TRANSPOSES.contains(moment.steps().get(stage).label());
    }

    List<Cell> offsets() {
        List<?> offsets = moment.steps().get(STAGES).values().get("offsets", List.class);
        return offsets.stream().map(Cell.class::cast).toList();
    }

    /** The turned piece at one of the offsets. */
    Piece tried(Cell kick) {
        Piece piece = piece();
        return new Piece(
                piece.kind(),
                spin().after(piece.state()),
                shape(STAGES - 1),
                piece.at().plus(kick));
    }

    /** A square of whole cells that holds the piece at every offset, so that the close-ups all show the same place. */
    Box scene() {
        Box all = Tiles.bounds(
                offsets().stream().flatMap(kick -> tried(kick).cells().stream()).toList());
        double side = Math.max(piece().shape().size() + 2, Math.max(all.width(), all.height()));
        Vec corner = Cell.at(Box.around(all.centre(), side, side).corner(), 1).corner(1);
        return new Box(corner.x(), corner.y(), side, side);
    }

    /** How many steps so far have the label. */
    int count(String label) {
        return (int) moment.past().stream()
                .filter(step -> step.label().equals(label))
                .count();
    }

    /** How far the change has got if this step has the label, and 1 at any other. */
    double progressAt(String label) {
        return moment.isAt(label) ? progress : 1;
    }
}

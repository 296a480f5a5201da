package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.KickRule;
import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Spin;
import glassroom.algo.blocks.TurnResult;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The working of a turn: its three matrices, and a close-up of each offset. It is laid out for the space that it gets. */
final class MatrixPanel {
    static final Box VIEW = new Box(0, 0, 24, 24);

    private static final double SMALLEST_TYPE_PX = 11;
    private static final double HEADING_EM = 1.9;
    private static final double CAPTIONS_EM = 3.2;
    private static final int MOST_OFFSETS = 5;

    private final Sketch sketch;
    private final BlockPainter painter;
    private final RotationProgress rotation;
    private final Moment<RotateInput, TurnResult> moment;
    private final Role colour;
    private final Box area;
    private final double em;
    private final PanelCaptions captions;

    MatrixPanel(Sketch sketch, RotationProgress rotation, Shape.Sight sight) {
        this.sketch = sketch;
        this.rotation = rotation;
        painter = new BlockPainter(sketch);
        moment = rotation.moment();
        colour = BlockPainter.role(rotation.piece().kind());
        area = sight.visible();
        em = Math.max(Math.min(1, 17 / sight.scale()), SMALLEST_TYPE_PX / sight.scale());
        captions = new PanelCaptions(sketch, em);
    }

    /** The offsets and the template take two rows of three where there is the height, and one row where not. */
    void draw() {
        int rows = area.height() > area.width() ? 2 : 1;
        int columns = (MOST_OFFSETS + 1) / rows;
        double words = (2 * HEADING_EM + (1 + rows) * CAPTIONS_EM) * em;
        double height = Math.max(em, area.height() - words);
        double small = Math.min(area.width() / columns - 0.4 * em, height / (1 + rows));
        double side = Math.min(area.width() / RotationProgress.STAGES - em, height - rows * small);
        double y = area.y() + Math.max(0, height - side - rows * small) / 2;

        Piece piece = rotation.piece();
        heading(
                y,
                Text.of(
                        "rotate.heading.matrix",
                        piece.kind(),
                        piece.state(),
                        rotation.hasSteps()
                                ? rotation.nextState()
                                : moment.output().piece().state()));
        List<Matrix> shapes = rotation.shapes();
        for (int stage = 0; stage < shapes.size(); stage++) {
            matrix(shapes, stage, slot(stage, shapes.size(), y + HEADING_EM * em, side));
        }
        y += side + (HEADING_EM + CAPTIONS_EM) * em;
        heading(y, table());
        List<Cell> offsets = rotation.offsets();
        OffsetCloseUps closeUps = new OffsetCloseUps(captions, rotation);
        for (int i = 0; i <= MOST_OFFSETS; i++) {
            int row = i / columns;
            Box box = slot(i % columns, columns, y + HEADING_EM * em + row * (small + CAPTIONS_EM * em), small);
            if (i < offsets.size()) {
                closeUps.closeUp(i, offsets.get(i), box, area.width() / columns);
            } else if (i == MOST_OFFSETS) {
                closeUps.template(box, area.width() / columns);
            } else if (i == offsets.size()) {
                closeUps.leftOut(box, area.width() / columns);
            }
        }
    }

    private Text table() {
        Piece piece = rotation.piece();
        if (!rotation.hasSteps()) {
            return Text.of("rotate.heading.result");
        }
        if (moment.input().kicks() == KickRule.SIDEWAYS) {
            return Text.of("rotate.heading.sideways");
        }
        int after = rotation.nextState();
        String pieces = piece.kind() == PieceKind.I || piece.kind() == PieceKind.O
                ? piece.kind().name()
                : "J L S T Z";
        return moment.input().spin() == Spin.CW
                ? Text.of("rotate.heading.srs", pieces, piece.state(), after)
                : Text.of("rotate.heading.negated", pieces, after, piece.state());
    }

    /** Each block travels from its place in the matrix before, across the dashed line that it is mirrored in. */
    private void matrix(List<Matrix> shapes, int stage, Box box) {
        Matrix shape = shapes.get(stage);
        boolean reached = moment.isLast() || moment.index() >= stage;
        captions.focus(box, moment.index() == stage);
        painter.grid(box, shape.size(), shape.size());
        double room = area.width() / RotationProgress.STAGES;
        Role ink = reached ? Role.INK : Role.MUTED;
        if (stage == 0) {
            captions.under(box, room, Text.of("rotate.label.before"), ink, Text.formula("(x, y)"), Role.MUTED);
        } else if (!rotation.hasSteps()) {
            captions.under(box, room, Text.of("rotate.label.after"), ink, Text.NONE, Role.MUTED);
        } else if (rotation.transposes(stage)) {
            captions.under(box, room, Text.of("rotate.label.transpose"), ink, Text.formula("→ (y, x)"), Role.MUTED);
        } else {
            captions.under(
                    box,
                    room,
                    Text.of("rotate.label.reverse"),
                    ink,
                    Text.formula("→ ({0} − x, y)", shape.size() - 1),
                    Role.MUTED);
        }
        if (stage > 0 && rotation.hasSteps()) {
            Vec end =
                    new Vec(rotation.transposes(stage) ? box.x() : box.centre().x(), box.y());
            sketch.line(end, end.toward(box.centre(), 2), Style.GHOST.width(1.2));
        }
        List<Cell> from =
                shapes.get(rotation.hasSteps() ? Math.max(0, stage - 1) : stage).blocks();
        double travelled = moment.index() == stage ? rotation.progress() : 1;
        double size = box.width() / shape.size();
        for (int i = 0; reached && i < from.size(); i++) {
            Vec place = from.get(i).corner(1).toward(shape.blocks().get(i).corner(1), travelled);
            Box block = BlockPainter.square(box.corner(), place, size);
            painter.block(block, colour, 1);
            sketch.rect(block.grown(-0.17 * size), 0.33 * size, Style.tint(Role.PAPER, 0.9));
            sketch.boldLetters(block.grown(-0.23 * size), Text.plain(i + 1), Role.INK);
        }
    }

    private Box slot(int column, int columns, double top, double side) {
        return new Box(area.x() + area.width() * (column + 0.5) / columns - side / 2, top, side, side);
    }

    private void heading(double top, Text text) {
        sketch.boldLetters(new Box(area.x(), top + 0.4 * em, area.width(), em), text, Role.INK);
    }
}

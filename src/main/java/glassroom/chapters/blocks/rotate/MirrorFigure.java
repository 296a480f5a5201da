package glassroom.chapters.blocks.rotate;

import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The piece's matrix, and beside it the two mirrorings that turn it. A cell's centre has whole coordinates. */
final class MirrorFigure {
    /** Far above the well, so that a click on a matrix paints nothing. */
    private static final double TOP = -100;

    private static final double HEADING_SHARE = 0.1;

    private final RotationProgress rotation;
    private final int size;
    private final int current;
    private final Sketch sketch = new Sketch();
    private final BlockPainter painter = new BlockPainter(sketch);

    MirrorFigure(RotationProgress rotation) {
        this.rotation = rotation;
        size = rotation.piece().shape().size();
        current = rotation.moment().index();
    }

    /** The centre of a cell in one of the three matrices. */
    static Vec centre(int stage, int size, Cell cell) {
        return new Vec(stage * (size + 1) + cell.x(), TOP + cell.y());
    }

    Picture draw() {
        for (int stage = 0; stage < RotationProgress.STAGES; stage++) {
            grid(stage);
            if (stage == 0) {
                caption(stage, Text.of("rotate.label.before"), Text.formula("(x, y)"));
            } else {
                mirror(stage);
            }
            if (stage <= current) {
                blocks(stage);
            }
        }
        Box all = box(0).union(box(RotationProgress.STAGES - 1));
        Box view = new Box(all.x() - 0.7, all.y() - 0.8, all.width() + 1.2, size + 2.5);
        return Picture.of(
                        sketch.panel(view).framed(new Box(0, HEADING_SHARE, 1, 1 - HEADING_SHARE)),
                        heading().framed(new Box(0, 0, 1, HEADING_SHARE)))
                .key(Style.line(Role.INK).dashed(), Text.of("rotate.legend.mirror"));
    }

    private Panel heading() {
        Sketch words = new Sketch();
        Text text = Text.of("rotate.heading", rotation.piece().kind(), rotation.isClockwise());
        words.detail((near, sight) ->
                near.boldLetters(Box.around(Vec.ZERO, sight.visible().width(), 1.15 * sight.em()), text, Role.INK));
        return words.panel(Box.around(Vec.ZERO, 1, 1));
    }

    private Box box(int stage) {
        Vec first = centre(stage, size, new Cell(0, 0));
        return new Box(first.x() - 0.5, first.y() - 0.5, size, size);
    }

    private void grid(int stage) {
        Box box = box(stage);
        if (stage == current) {
            sketch.rect(box.grown(0.08), Style.solid(Role.FOCUS));
        }
        painter.grid(box, size, size);
        for (int i = 0; i < size; i++) {
            sketch.note(box.corner().plus(i + 0.5, -0.45), Text.plain(i), Role.MUTED);
            if (stage == 0) {
                sketch.note(box.corner().plus(-0.35, i + 0.5), Text.plain(i), Role.MUTED);
            }
        }
    }

    private void mirror(int stage) {
        Box box = box(stage);
        boolean transposes = rotation.transposes(stage);
        Vec end = new Vec(transposes ? box.x() : box.centre().x(), box.y());
        sketch.line(end, end.toward(box.centre(), 2), Style.line(Role.INK).dashed());
        Vec gap = new Vec(box.x() - 0.5, box.centre().y());
        sketch.arrow(gap.plus(-0.3, 0), gap.plus(0.3, 0), Style.line(Role.MUTED));
        caption(
                stage,
                rotation.nameOf(stage),
                transposes ? Text.formula("→ (y, x)") : Text.formula("→ ({0} − x, y)", size - 1));
    }

    private void caption(int stage, Text name, Text rule) {
        Vec foot = new Vec(box(stage).centre().x(), box(stage).bottom());
        Role ink = stage == current ? Role.INK : Role.MUTED;
        sketch.detail((near, sight) -> {
            double type = Math.max(0.33, sight.leastType());
            near.boldLetters(Box.around(foot.plus(0, 0.1 + type), size + 1, type), name, ink);
            near.letters(Box.around(foot.plus(0, 0.1 + 2.3 * type), size + 1, type), rule, ink);
        });
    }

    /** Each block travels from its place in the matrix before, across the line that it is mirrored in. */
    private void blocks(int stage) {
        List<Cell> from = rotation.shapes().get(Math.max(0, stage - 1)).blocks();
        List<Cell> to = rotation.shapes().get(stage).blocks();
        double travelled = stage == current ? rotation.progress() : 1;
        for (int i = 0; i < from.size(); i++) {
            Vec place = centre(stage, size, from.get(i)).toward(centre(stage, size, to.get(i)), travelled);
            painter.numbered(place, rotation.colour(), i + 1);
        }
    }
}

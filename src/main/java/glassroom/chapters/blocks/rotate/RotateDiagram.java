package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Pieces;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.PiecePalette;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** A turn, one idea at a time: the matrices while it is mirrored, and else a close-up of the well. */
record RotateDiagram(RotationProgress rotation) {

    private static final double TEMPLATE_SHARE = 0.33;

    Picture draw() {
        Picture stage = rotation.isMirroring() ? new MirrorFigure(rotation).draw() : inWell();
        return PiecePalette.under(stage, rotation.piece());
    }

    private Picture inWell() {
        Picture well = new KickFigure(rotation).draw();
        Piece template = rotation.moment().output().template();
        if (!rotation.moment().isLast() || template.state() == 0) {
            return well.with(new TurnChecklist(rotation).card());
        }
        return well.withPanels(List.of(
                well.panels().get(0).framed(new Box(0, 0, 1 - TEMPLATE_SHARE, 1)),
                turnedTemplate(template).framed(new Box(1 - TEMPLATE_SHARE, 0, TEMPLATE_SHARE, 1))));
    }

    /** What the next piece of this kind should look like, above what it will look like. */
    private static Panel turnedTemplate(Piece template) {
        Sketch sketch = new Sketch();
        BlockPainter painter = new BlockPainter(sketch);
        Piece unturned = Pieces.template(template.kind());
        int size = unturned.shape().size();
        double middle = size / 2.0;
        Box lower = new Box(0, size + 1.5, size, size);
        sketch.note(new Vec(middle, -0.5), Text.of("rotate.label.ghost"), Role.MUTED);
        painter.grid(new Box(0, 0, size, size), size, size);
        painter.outline(unturned.cells(), Vec.ZERO, Style.GHOST);
        sketch.note(new Vec(middle, lower.y() - 0.5), Text.of("rotate.label.template", template.kind()), Role.BAD);
        painter.grid(lower, size, size);
        painter.piece(template.placed(unturned.at()), lower.corner(), 1);
        sketch.rect(lower, Style.line(Role.FOCUS).width(3));
        return sketch.panel(new Box(-0.5, -1, size + 1, lower.bottom() + 1.2));
    }
}

package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** The turn in its well, beside the working and above the palette. */
final class RotateDiagram {
    /** Wide enough for an I that is tried four cells into a wall. */
    private static final Box VIEW = new Box(-4.1, -2.2, 18.2, 25.3);

    private static final double PALETTE_SHARE = 0.1;
    private static final Style TRIED = Style.tint(Role.FOCUS, 0.45).outlined(Role.INK);

    private final RotationProgress rotation;
    private final Moment<RotateInput, TurnResult> moment;
    private final Sketch sketch = new Sketch();
    private final BlockPainter painter = new BlockPainter(sketch);

    RotateDiagram(RotationProgress rotation) {
        this.rotation = rotation;
        this.moment = rotation.moment();
    }

    Picture draw() {
        Piece piece = rotation.piece();
        painter.well();
        painter.stack(rotation.well());
        int size = piece.shape().size();
        sketch.rect(new Box(piece.at().x(), piece.at().y(), size, size), Style.GHOST.width(1));
        boolean faded = (rotation.isDecided() || moment.reached(Label.OFFSETS)) && !rotation.isRefused();
        painter.piece(piece, Vec.ZERO, faded ? 0.3 : 1);
        if (rotation.isDecided()) {
            ending();
        } else if (moment.reached(Label.OFFSETS)) {
            attempt();
        }
        sketch.add(Handle.body(
                RotateSettings.PIECE_HANDLE, Text.of("rotate.handle.piece"), BlockPainter.bounds(piece.cells()), 1));

        Sketch working = new Sketch();
        working.detail((detail, sight) -> new MatrixPanel(detail, rotation, sight).draw());
        double height = 1 - PALETTE_SHARE;
        Box view = VIEW.union(BlockPainter.bounds(piece.cells()).keptIn(VIEW.grown(Well.HEIGHT)));
        return Picture.of(
                sketch.panel(view).zoomableOver(view).framed(new Box(0, 0, 0.48, height)),
                working.panel(MatrixPanel.VIEW).framed(new Box(0.48, 0, 0.52, height - 0.02)),
                PiecePalette.draw(piece).framed(new Box(0, height, 1, PALETTE_SHARE)));
    }

    /** The outline slides from the offset before to this one, and its blocked cells are crossed once it is tested. */
    private void attempt() {
        int tries = rotation.offsetsAt(Label.TRY);
        Cell kick = rotation.offsets().get(Math.max(0, tries - 1));
        Cell before = rotation.offsets().get(Math.max(0, tries - 2));
        Piece tried = rotation.tried(kick);
        Vec lag = before.corner(1).minus(kick.corner(1)).times(1 - rotation.progressAt(Label.TRY));
        painter.outline(tried.cells(), lag, 1, TRIED.faded(rotation.progressAt(Label.OFFSETS)));
        if (moment.isAt(Label.TEST)) {
            Rotation.hits(rotation.well(), tried).forEach(cell -> painter.cross(cell.box(1), rotation.progress()));
        }
        if (tries > 0) {
            kick(tried, kick, lag, "try");
        }
    }

    private void ending() {
        TurnResult turned = moment.output();
        Cell kick = turned.kick();
        if (kick == null) {
            name(turned.piece(), Sketch.ABOVE, Text.of("rotate.label.refused"), Role.BAD);
        } else {
            painter.piece(turned.piece(), Vec.ZERO, rotation.progressAt(Label.FIT));
            painter.outline(
                    turned.piece().cells(), Vec.ZERO, 1, Style.line(Role.INK).width(1.5));
            Rotation.hits(rotation.well(), turned.piece()).forEach(cell -> painter.cross(cell.box(1), 1));
            kick(turned.piece(), kick, Vec.ZERO, "kick");
        }
        moment.ghost()
                .map(TurnResult::piece)
                .filter(right -> !right.equals(turned.piece()))
                .ifPresent(right -> {
                    painter.outline(right.cells(), Vec.ZERO, 1, Style.GHOST);
                    name(right, Sketch.LEFT, Text.of("rotate.label.ghost"), Role.MUTED);
                });
    }

    /** The arrow runs from the corner of the piece's box, which is what an offset moves. */
    private void kick(Piece tried, Cell kick, Vec lag, String verb) {
        Vec from = rotation.piece().at().corner(1);
        sketch.arrow(from, tried.at().corner(1).plus(lag), Style.line(Role.RESULT));
        name(tried, Sketch.ABOVE, Text.of("rotate.label." + verb, kick), Role.RESULT);
    }

    private void name(Piece piece, LabelSide side, Text text, Role role) {
        Box clear = BlockPainter.bounds(piece.cells())
                .union(BlockPainter.bounds(rotation.piece().cells()))
                .grown(0.5);
        Vec way = Vec.polar(side.heading(), 1);
        sketch.label(clear.centre(), new Vec(way.x() * clear.width() / 2, way.y() * clear.height() / 2), text, role);
    }
}

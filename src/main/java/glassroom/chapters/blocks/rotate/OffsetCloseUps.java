package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.Pieces;
import glassroom.chapters.blocks.well.Wells;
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

/** The small pictures under the matrices: the piece at each offset, and the template of the next piece. */
final class OffsetCloseUps {
    private final Sketch sketch;
    private final BlockPainter painter;
    private final PanelCaptions captions;
    private final RotationProgress rotation;
    private final Moment<RotateInput, TurnResult> moment;
    private final Role colour;

    OffsetCloseUps(PanelCaptions captions, RotationProgress rotation) {
        this.captions = captions;
        this.rotation = rotation;
        sketch = captions.sketch();
        painter = new BlockPainter(sketch);
        moment = rotation.moment();
        colour = BlockPainter.role(rotation.piece().kind());
    }

    void closeUp(int index, Cell kick, Box box, double room) {
        Piece tried = rotation.tried(kick);

        Role ink = index < rotation.offsetsAt(Label.TRY) ? Role.RESULT : Role.MUTED;
        captions.focus(
                box, index == rotation.offsetsAt(Label.TRY) - 1 && moment.isAt(Label.TRY, Label.TEST, Label.FIT));
        if (index >= rotation.offsetsAt(Label.TRY)) {
            sketch.rect(box, Style.solid(Role.FLOOR));
            Text note = moment.reached(Label.FIT) ? Text.of("rotate.label.spare") : Text.NONE;
            sketch.letters(
                    Box.around(box.centre(), box.width(), 0.35 * box.height()), Text.plain(index + 1), Role.MUTED);
            captions.under(box, room, Text.plain(kick), ink, note, Role.MUTED);
            sketch.add(new Shape.Place(Text.plain(kick), box));
            return;
        }
        Box scene = rotation.closeUpArea();
        int cells = (int) scene.width();
        painter.grid(box, cells, cells);
        double size = box.width() / cells;
        Cell first = Cell.at(scene.corner(), 1);
        Vec origin = box.corner().minus(first.corner(size));
        Well well = rotation.well();
        for (int i = 0; i < cells * cells; i++) {
            Cell cell = first.plus(i % cells, i / cells);
            if (Wells.isFilled(well, cell)) {
                painter.block(cell.box(size).moved(origin), Role.MUTED, 1);
            } else if (Rotation.isBlocked(well, cell)) {
                sketch.rect(cell.box(size).moved(origin).grown(0.01 * size), Style.solid(Role.WALL));
            }
        }
        painter.outline(
                tried.cells(),
                origin,
                size,
                Style.tint(colour, 0.7).outlined(Role.INK).width(1.2));
        if (index < rotation.offsetsAt(Label.TEST)) {
            List<Cell> hits = Rotation.hits(well, tried);
            hits.forEach(cell -> painter.cross(cell.box(size).moved(origin), 1));
            Text verdict = Text.of("rotate.label.verdict", hits.isEmpty(), hits.size());
            captions.under(box, room, Text.plain(kick), ink, verdict, hits.isEmpty() ? Role.GOOD : Role.BAD);
        } else {
            captions.under(box, room, Text.plain(kick), ink, Text.NONE, Role.MUTED);
        }
    }

    /** The offset that would have fitted, if the turn was wrongly refused. */
    void leftOut(Box box, double room) {
        Cell kick = moment.ghost().map(TurnResult::kick).orElse(null);
        if (kick != null && rotation.isRefused()) {
            sketch.rect(box, Style.GHOST.width(1.5));
            captions.under(box, room, Text.plain(kick), Role.MUTED, Text.of("rotate.label.missing"), Role.BAD);
        }
    }

    /** What the next piece of this kind will look like, which only the shared-shape bug changes. */
    void template(Box box, double room) {
        Piece unturned = Pieces.template(rotation.piece().kind());
        Piece template = moment.isLast() ? moment.output().template().placed(unturned.at()) : unturned;
        boolean spoilt = template.state() != 0;
        captions.focus(box, moment.isAt(Label.SHARE));
        sketch.rect(box, Style.solid(Role.PAPER).outlined(Role.GUIDE).width(1));
        double size = box.width() / (template.shape().size() + 2);
        Vec origin = box.corner().plus(size, size);
        template.cells().forEach(cell -> painter.block(cell.box(size).moved(origin), colour, 1));
        if (spoilt) {
            painter.outline(unturned.cells(), origin, size, Style.GHOST.width(1.5));
        }
        captions.under(
                box,
                room,
                Text.of("rotate.label.template", template.kind()),
                Role.INK,
                Text.of("rotate.label.spoilt", spoilt),
                spoilt ? Role.BAD : Role.MUTED);
    }
}

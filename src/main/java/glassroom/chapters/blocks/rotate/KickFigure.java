package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Rotation.Label;
import glassroom.algo.blocks.TurnResult;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.WellSurroundings;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.CellOutline;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A close-up of the piece in its well: before the turn, at the offset being tried, or where it ends up. */
final class KickFigure {
    private static final double FADED = 0.25;
    private static final Style BOX = Style.line(Role.MUTED).width(1.2);

    private final RotationProgress rotation;
    private final Moment<RotateInput, TurnResult> moment;
    private final Sketch sketch = new Sketch();
    private final BlockPainter painter = new BlockPainter(sketch);

    /** It gains an entry for each thing as that is drawn. */
    private Picture legend = Picture.of();

    KickFigure(RotationProgress rotation) {
        this.rotation = rotation;
        moment = rotation.moment();
    }

    Picture draw() {
        Piece piece = rotation.piece();
        WellSurroundings.walls(sketch);
        painter.grid(BlockPainter.WELL, Well.WIDTH, Well.HEIGHT);
        painter.stack(rotation.well());
        key(BOX, "box");
        if (rotation.isRefused()) {
            unturned();
            name(piece, Text.of("rotate.label.refused"), Role.BAD);
        } else if (rotation.isDecided()) {
            ending();
        } else if (moment.reached(Label.OFFSETS)) {
            attempt();
        } else {
            start();
        }
        if (moment.isLast()) {
            moment.ghost()
                    .map(TurnResult::piece)
                    .filter(right -> !Wells.covered(right)
                            .equals(Wells.covered(moment.output().piece())))
                    .ifPresent(this::ghost);
        }
        WellSurroundings.numbers(sketch);
        sketch.add(Handle.body(
                RotateSettings.PIECE_HANDLE, Text.of("rotate.handle.piece"), BlockPainter.bounds(piece.cells()), 1));
        Box view = view();
        Panel panel = sketch.panel(view).zoomableOver(view.union(BlockPainter.WELL.grown(2)));
        return legend.withPanels(List.of(panel));
    }

    /** It holds the piece at every offset, so that the well stays still from step to step. */
    private Box view() {
        Box box = BlockPainter.box(rotation.piece());
        Box reach = Stream.concat(
                        rotation.offsets().stream().map(rotation::tried),
                        moment.ghost().map(TurnResult::piece).stream())
                .map(piece -> BlockPainter.bounds(piece.cells())
                        .union(piece.at().plus(0, -1).box(1)))
                .reduce(box.grown(1), Box::union)
                .grown(0.2);
        // The numbers take a strip at the top and one at the left.
        return new Box(reach.x() - 0.7, reach.y() - 0.7, reach.width() + 0.7, reach.height() + 0.7);
    }

    private void start() {
        unturned();
        List<Cell> cells = rotation.piece().cells();
        for (int i = 0; i < cells.size(); i++) {
            painter.numbered(cells.get(i).centre(1), rotation.colour(), i + 1);
        }
        spin();
    }

    private void unturned() {
        Piece piece = rotation.piece();
        sketch.rect(BlockPainter.box(piece), BOX);
        painter.piece(piece, Vec.ZERO, 1);
    }

    /** The piece slides from the offset before to this one, and its blocked cells are crossed once it is tested. */
    private void attempt() {
        int tries = rotation.offsetsAt(Label.TRY);
        Cell kick = rotation.offsets().get(Math.max(0, tries - 1));
        Cell before = rotation.offsets().get(Math.max(0, tries - 2));
        Piece tried = rotation.tried(kick);
        Vec lag = before.corner(1).minus(kick.corner(1)).times(1 - rotation.progressAt(Label.TRY));
        // It is see-through, so that what it runs into shows.
        Style glass = Style.tint(rotation.colour(), 0.45).outlined(Role.INK).width(2.5);
        sketch.rect(BlockPainter.box(tried).moved(lag), BOX);
        tried.cells()
                .forEach(cell -> sketch.rect(
                        cell.box(1).moved(lag), Style.line(Role.INK).width(1).faded(0.4)));
        painter.outline(tried.cells(), lag, glass);
        key(glass, "tried");
        if (moment.isAt(Label.TEST)) {
            hits(tried);
        }
        if (tries > 0) {
            shift(tried, kick, lag, "try");
        }
    }

    private void ending() {
        Piece turned = moment.output().piece();
        Cell kick = Objects.requireNonNull(moment.output().kick());
        Style before =
                Style.tint(rotation.colour(), FADED).outlined(Role.INK).width(1).dashed();
        painter.outline(rotation.piece().cells(), Vec.ZERO, before);
        sketch.rect(BlockPainter.box(turned), BOX);
        painter.piece(turned, Vec.ZERO, Numbers.lerp(0.45, 1, rotation.progressAt(Label.FIT)));
        CellOutline.draw(sketch, turned.cells(), Style.line(Role.INK).width(2.5));
        key(before, "before");
        key(Style.solid(rotation.colour()).outlined(Role.INK), "after");
        hits(turned);
        if (kick.equals(new Cell(0, 0))) {
            spin();
        } else {
            shift(turned, kick, Vec.ZERO, "kick");
        }
    }

    private void hits(Piece piece) {
        List<Cell> hits = Rotation.hits(rotation.well(), piece);
        hits.forEach(cell -> painter.cross(cell.box(1), rotation.progressAt(Label.TEST)));
        if (!hits.isEmpty()) {
            key(Style.solid(Role.BAD), "blocked");
        }
    }

    private void ghost(Piece right) {
        painter.outline(right.cells(), Vec.ZERO, Style.GHOST.width(2.5));
        legend = legend.key(Style.GHOST, Text.of("rotate.label.ghost"));
    }

    /** A quarter circle over the box, whose head shows the way of the turn. */
    private void spin() {
        Box box = BlockPainter.box(rotation.piece());
        double radius = 0.75 * box.width();
        double way = rotation.isClockwise() ? 1 : -1;
        Style pen = Style.line(Role.INK).width(2.5);
        sketch.arc(box.centre(), radius, -90 - 45 * way, 80 * way, pen);
        sketch.arrow(
                box.centre().plus(Vec.polar(-90 + 35 * way, radius)),
                box.centre().plus(Vec.polar(-90 + 45 * way, radius)),
                pen);
    }

    /** The arrow runs from the corner of the piece's box, which is what an offset moves. */
    private void shift(Piece tried, Cell kick, Vec lag, String verb) {
        Vec from = rotation.piece().at().corner(1);
        sketch.dot(from, 4, Style.solid(Role.RESULT));
        sketch.arrow(
                from, tried.at().corner(1).plus(lag), Style.line(Role.RESULT).width(4));
        Box arrow = Box.holding(from, tried.at().corner(1)).grown(0.15);
        sketch.keepClear(arrow);
        sketch.keepClear(BlockPainter.bounds(tried.cells()));
        sketch.label(
                new Vec(arrow.centre().x(), arrow.y()),
                Sketch.ABOVE,
                Text.of("rotate.label." + verb, kick),
                Role.RESULT);
    }

    private void name(Piece piece, Text text, Role role) {
        Box blocks = BlockPainter.bounds(piece.cells());
        sketch.keepClear(blocks);
        sketch.label(new Vec(blocks.centre().x(), blocks.y() - 0.1), Sketch.ABOVE, text, role);
    }

    private void key(Style style, String name) {
        legend = legend.key(style, Text.of("rotate.legend." + name));
    }
}

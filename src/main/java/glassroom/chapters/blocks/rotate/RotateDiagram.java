package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.Tiles;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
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

    private final Story story;
    private final Moment<Setup, Turned> moment;
    private final Sketch sketch = new Sketch();
    private final Tiles tiles = new Tiles(sketch);

    RotateDiagram(Story story) {
        this.story = story;
        this.moment = story.moment();
    }

    Picture draw() {
        Piece piece = story.piece();
        tiles.well();
        tiles.stack(story.well());
        int size = piece.shape().size();
        sketch.rect(new Box(piece.at().x(), piece.at().y(), size, size), Style.GHOST.width(1));
        boolean gone = moment.reached("offsets") && !moment.reached("refuse");
        tiles.piece(piece, Vec.ZERO, gone ? 0.3 : 1);
        if (moment.reached("fit", "refuse")) {
            ending();
        } else if (moment.reached("offsets")) {
            attempt();
        }
        sketch.add(Handle.body(RotateTopic.HANDLE, Text.of("rotate.handle.piece"), Tiles.bounds(piece.cells()), 1));

        Sketch working = new Sketch();
        working.detail((detail, sight) -> new Working(detail, story, sight).draw());
        double height = 1 - PALETTE_SHARE;
        Box view = VIEW.union(Tiles.bounds(piece.cells()).keptIn(VIEW.grown(Well.HEIGHT)));
        return Picture.of(
                sketch.panel(view).zoomableOver(view).framed(new Box(0, 0, 0.48, height)),
                working.panel(Working.VIEW).framed(new Box(0.48, 0, 0.52, height - 0.02)),
                Palette.draw(piece).framed(new Box(0, height, 1, PALETTE_SHARE)));
    }

    /** The outline slides from the offset before to this one, and its blocked cells are crossed once it is tested. */
    private void attempt() {
        int tries = story.count("try");
        Cell kick = story.offsets().get(Math.max(0, tries - 1));
        Cell before = story.offsets().get(Math.max(0, tries - 2));
        Piece tried = story.tried(kick);
        Vec lag = before.corner(1).minus(kick.corner(1)).times(1 - story.progressAt("try"));
        tiles.outline(tried.cells(), lag, 1, TRIED.faded(story.progressAt("offsets")));
        if (moment.isAt("test")) {
            story.well().hits(tried).forEach(cell -> tiles.cross(cell.box(1), story.progress()));
        }
        if (tries > 0) {
            kick(tried, kick, lag, "try");
        }
    }

    private void ending() {
        Turned turned = moment.output();
        Cell kick = turned.kick();
        if (kick == null) {
            name(turned.piece(), Sketch.ABOVE, Text.of("rotate.label.refused"), Role.BAD);
        } else {
            tiles.piece(turned.piece(), Vec.ZERO, story.progressAt("fit"));
            tiles.outline(
                    turned.piece().cells(), Vec.ZERO, 1, Style.line(Role.INK).width(1.5));
            kick(turned.piece(), kick, Vec.ZERO, "kick");
        }
        moment.ghost()
                .map(Turned::piece)
                .filter(right -> !right.equals(turned.piece()))
                .ifPresent(right -> {
                    tiles.outline(right.cells(), Vec.ZERO, 1, Style.GHOST);
                    name(right, Sketch.LEFT, Text.of("rotate.label.ghost"), Role.MUTED);
                });
    }

    /** The arrow runs from the corner of the piece's box, which is what an offset moves. */
    private void kick(Piece tried, Cell kick, Vec lag, String verb) {
        Vec from = story.piece().at().corner(1);
        sketch.arrow(from, tried.at().corner(1).plus(lag), Style.line(Role.RESULT));
        name(tried, Sketch.ABOVE, Text.of("rotate.label." + verb, kick), Role.RESULT);
    }

    private void name(Piece piece, LabelSide side, Text text, Role role) {
        Box clear = Tiles.bounds(piece.cells())
                .union(Tiles.bounds(story.piece().cells()))
                .grown(0.5);
        Vec way = Vec.polar(side.heading(), 1);
        sketch.label(clear.centre(), new Vec(way.x() * clear.width() / 2, way.y() * clear.height() / 2), text, role);
    }
}

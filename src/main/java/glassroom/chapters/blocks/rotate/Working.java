package glassroom.chapters.blocks.rotate;

import glassroom.algo.blocks.Kicks;
import glassroom.algo.blocks.Kind;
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
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The working of a turn: its three matrices, and a close-up of each offset. It is laid out for the space that it gets. */
final class Working {
    static final Box VIEW = new Box(0, 0, 24, 24);

    private static final double SMALLEST_TYPE_PX = 11;
    private static final double HEADING_EM = 1.9;
    private static final double CAPTIONS_EM = 3.2;
    private static final int MOST_OFFSETS = 5;

    private final Sketch sketch;
    private final Tiles tiles;
    private final Story story;
    private final Moment<Setup, Turned> moment;
    private final Role colour;
    private final Box area;
    private final double em;

    Working(Sketch sketch, Story story, Shape.Sight sight) {
        this.sketch = sketch;
        this.story = story;
        tiles = new Tiles(sketch);
        moment = story.moment();
        colour = Tiles.role(story.piece().kind());
        area = sight.visible();
        em = Math.max(Math.min(1, 17 / sight.scale()), SMALLEST_TYPE_PX / sight.scale());
    }

    /** The offsets and the template take two rows of three where there is the height, and one row where not. */
    void draw() {
        int rows = area.height() > area.width() ? 2 : 1;
        int columns = (MOST_OFFSETS + 1) / rows;
        double words = (2 * HEADING_EM + (1 + rows) * CAPTIONS_EM) * em;
        double height = Math.max(em, area.height() - words);
        double small = Math.min(area.width() / columns - 0.4 * em, height / (1 + rows));
        double side = Math.min(area.width() / Story.STAGES - em, height - rows * small);
        double y = area.y() + Math.max(0, height - side - rows * small) / 2;

        Piece piece = story.piece();
        heading(
                y,
                Text.of(
                        "rotate.heading.matrix",
                        piece.kind(),
                        piece.state(),
                        story.spin().after(piece.state())));
        for (int stage = 0; stage < Story.STAGES; stage++) {
            matrix(stage, slot(stage, Story.STAGES, y + HEADING_EM * em, side));
        }
        y += side + (HEADING_EM + CAPTIONS_EM) * em;
        heading(y, table());
        List<Cell> offsets = story.offsets();
        for (int i = 0; i <= MOST_OFFSETS; i++) {
            int row = i / columns;
            Box box = slot(i % columns, columns, y + HEADING_EM * em + row * (small + CAPTIONS_EM * em), small);
            if (i < offsets.size()) {
                closeUp(i, offsets.get(i), box, area.width() / columns);
            } else if (i == MOST_OFFSETS) {
                template(box, area.width() / columns);
            } else if (i == offsets.size()) {
                leftOut(box, area.width() / columns);
            }
        }
    }

    private Text table() {
        Piece piece = story.piece();
        if (moment.setup().get(RotateSettings.KICKS) == Kicks.SIDEWAYS) {
            return Text.of("rotate.heading.sideways");
        }
        int after = story.spin().after(piece.state());
        String pieces =
                piece.kind() == Kind.I || piece.kind() == Kind.O ? piece.kind().name() : "J L S T Z";
        return story.spin() == Spin.CW
                ? Text.of("rotate.heading.srs", pieces, piece.state(), after)
                : Text.of("rotate.heading.negated", pieces, after, piece.state());
    }

    /** Each block travels from its place in the matrix before, across the dashed mirror. */
    private void matrix(int stage, Box box) {
        Matrix shape = story.shape(stage);
        boolean reached = moment.index() >= stage;
        focus(box, moment.index() == stage);
        tiles.grid(box, shape.size(), shape.size());
        double room = area.width() / Story.STAGES;
        Role ink = reached ? Role.INK : Role.MUTED;
        if (stage == 0) {
            captions(box, room, Text.of("rotate.label.before"), ink, Text.formula("(x, y)"), Role.MUTED);
        } else if (story.transposes(stage)) {
            captions(box, room, Text.of("rotate.label.transpose"), ink, Text.formula("→ (y, x)"), Role.MUTED);
        } else {
            captions(
                    box,
                    room,
                    Text.of("rotate.label.reverse"),
                    ink,
                    Text.formula("→ ({0} − x, y)", shape.size() - 1),
                    Role.MUTED);
        }
        if (stage > 0) {
            Vec end = new Vec(story.transposes(stage) ? box.x() : box.centre().x(), box.y());
            sketch.line(end, end.toward(box.centre(), 2), Style.GHOST.width(1.2));
        }
        List<Cell> from = story.shape(Math.max(0, stage - 1)).cells();
        double travelled = moment.index() == stage ? story.progress() : 1;
        double size = box.width() / shape.size();
        for (int i = 0; reached && i < from.size(); i++) {
            Vec place = from.get(i).corner(1).toward(shape.cells().get(i).corner(1), travelled);
            Box block = Tiles.square(box.corner(), place, size);
            tiles.block(block, colour, 1);
            sketch.rect(block.grown(-0.17 * size), 0.33 * size, Style.tint(Role.PAPER, 0.9));
            sketch.boldLetters(block.grown(-0.23 * size), Text.plain(i + 1), Role.INK);
        }
    }

    private void closeUp(int index, Cell kick, Box box, double room) {
        Piece tried = story.tried(kick);

        Role ink = index < story.count("try") ? Role.RESULT : Role.MUTED;
        focus(box, index == story.count("try") - 1 && moment.isAt("try", "test", "fit"));
        if (index >= story.count("try")) {
            sketch.rect(box, Style.solid(Role.FLOOR));
            Text note = moment.reached("fit") ? Text.of("rotate.label.spare") : Text.NONE;
            sketch.letters(
                    Box.around(box.centre(), box.width(), 0.35 * box.height()), Text.plain(index + 1), Role.MUTED);
            captions(box, room, Text.plain(kick), ink, note, Role.MUTED);
            sketch.add(new Shape.Place(Text.plain(kick), box));
            return;
        }
        Box scene = story.scene();
        int cells = (int) scene.width();
        tiles.grid(box, cells, cells);
        double size = box.width() / cells;
        Cell first = Cell.at(scene.corner(), 1);
        Vec origin = box.corner().minus(first.corner(size));
        Well well = story.well();
        for (int i = 0; i < cells * cells; i++) {
            Cell cell = first.plus(i % cells, i / cells);
            if (well.blocks(cell) && Tiles.WELL.contains(cell.centre(1))) {
                tiles.block(cell.box(size).moved(origin), Role.MUTED, 1);
            } else if (well.blocks(cell)) {
                sketch.rect(cell.box(size).moved(origin).grown(0.01 * size), Style.solid(Role.WALL));
            }
        }
        tiles.outline(
                tried.cells(),
                origin,
                size,
                Style.tint(colour, 0.7).outlined(Role.INK).width(1.2));
        if (index < story.count("test")) {
            List<Cell> hits = well.hits(tried);
            hits.forEach(cell -> tiles.cross(cell.box(size).moved(origin), 1));
            Text verdict = Text.of("rotate.label.verdict", hits.isEmpty(), hits.size());
            captions(box, room, Text.plain(kick), ink, verdict, hits.isEmpty() ? Role.GOOD : Role.BAD);
        } else {
            captions(box, room, Text.plain(kick), ink, Text.NONE, Role.MUTED);
        }
    }

    /** The offset that would have fitted, if a pitfall cut it from the list. */
    private void leftOut(Box box, double room) {
        Cell kick = moment.ghost().map(Turned::kick).orElse(null);
        if (kick != null && moment.reached("refuse")) {
            sketch.rect(box, Style.GHOST.width(1.5));
            captions(box, room, Text.plain(kick), Role.MUTED, Text.of("rotate.label.missing"), Role.BAD);
        }
    }

    /** What the next piece of this kind will look like, which only the shared-shape bug changes. */
    private void template(Box box, double room) {
        Piece unturned = Piece.of(story.piece().kind(), 0, new Cell(0, 0));
        Piece template = moment.reached("share") ? moment.output().template().placed(unturned.at()) : unturned;
        boolean spoilt = template.state() != 0;
        focus(box, moment.isAt("share"));
        sketch.rect(box, Style.solid(Role.PAPER).outlined(Role.GUIDE).width(1));
        double size = box.width() / (template.shape().size() + 2);
        Vec origin = box.corner().plus(size, size);
        template.cells().forEach(cell -> tiles.block(cell.box(size).moved(origin), colour, 1));
        if (spoilt) {
            tiles.outline(unturned.cells(), origin, size, Style.GHOST.width(1.5));
        }
        captions(
                box,
                room,
                Text.of("rotate.label.template", template.kind()),
                Role.INK,
                Text.of("rotate.label.spoilt", spoilt),
                spoilt ? Role.BAD : Role.MUTED);
    }

    private Box slot(int column, int columns, double top, double side) {
        return new Box(area.x() + area.width() * (column + 0.5) / columns - side / 2, top, side, side);
    }

    private void heading(double top, Text text) {
        sketch.boldLetters(new Box(area.x(), top + 0.4 * em, area.width(), em), text, Role.INK);
    }

    private void captions(Box box, double room, Text first, Role firstInk, Text second, Role secondInk) {
        Box line = Box.around(new Vec(box.centre().x(), box.bottom() + 0.95 * em), room - 0.2 * em, em);
        sketch.letters(line, first, firstInk);
        sketch.letters(line.moved(new Vec(0, 1.25 * em)), second, secondInk);
    }

    private void focus(Box box, boolean on) {
        if (on) {
            sketch.rect(box.grown(0.2 * em), Style.solid(Role.FOCUS));
        }
    }
}

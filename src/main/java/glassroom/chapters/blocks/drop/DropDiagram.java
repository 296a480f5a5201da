package glassroom.chapters.blocks.drop;

import glassroom.algo.blocks.DropResult;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceDrop.Label;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.PiecePalette;
import glassroom.chapters.blocks.well.WellSurroundings;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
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

/** The well from the piece down: the piece where it has got to, the place being tested, and at last the new stack. */
final class DropDiagram {
    private static final Style BOX = Style.line(Role.MUTED).width(1.2);
    private static final Style TESTED =
            Style.tint(Role.FOCUS, 0.3).outlined(Role.INK).width(2.5);
    private static final Style GHOST = Style.line(Role.INK).width(2.5).dashed();
    private static final int FEWEST_ROWS = 7;

    private final Moment<DropInput, DropResult> moment;
    private final double progress;
    private final DropInput input;
    private final Sketch sketch = new Sketch();
    private final BlockPainter painter = new BlockPainter(sketch);

    /** It gains an entry for each thing as that is drawn. */
    private Picture legend = Picture.of();

    DropDiagram(Moment<DropInput, DropResult> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
    }

    Picture draw() {
        WellSurroundings.walls(sketch);
        painter.grid(BlockPainter.WELL, Well.WIDTH, Well.HEIGHT);
        painter.stack(moment.isLast() ? moment.output().well() : input.well());
        if (moment.isLast()) {
            ending();
            moment.ghost().ifPresent(this::ghost);
        } else {
            falling();
        }
        if (moment.setup().has(DropSettings.WAITED) || moment.setup().has(DropSettings.FALL_TICKS)) {
            timer();
        }
        WellSurroundings.numbers(sketch);
        sketch.add(Handle.body(
                "piece",
                Text.of("drop.handle.piece"),
                BlockPainter.bounds(input.piece().cells()),
                1));
        Panel well = sketch.panel(view()).zoomableOver(view().union(BlockPainter.WELL.grown(2)));
        return PiecePalette.under(legend.withPanels(List.of(well)), input.piece());
    }

    /** It reaches to the floor wherever the piece stops, so that it does not tell how far that is. */
    private Box view() {
        Box rows = new Box(0, Well.HEIGHT - FEWEST_ROWS, Well.WIDTH, FEWEST_ROWS);
        Box all = rows.union(BlockPainter.box(input.piece()))
                .union(BlockPainter.bounds(input.piece().cells()));
        // The numbers take a strip at the top and one at the left, and the timer hangs on the right wall.
        double numbers = 0.5 + all.height() / 12;
        return Box.holding(all.corner().plus(-numbers - 0.5, -numbers), new Vec(all.right() + 2.2, all.bottom() + 1.1));
    }

    private void falling() {
        int distance = moment.latest(Label.FALL)
                .map(fall -> (int) fall.number("distance"))
                .orElse(0);
        Piece piece = input.fallen(distance);
        Vec lag = new Vec(0, moment.isAt(Label.FALL) ? progress - 1 : 0);
        trail(distance);
        painter.piece(piece, lag, 1);
        if (moment.isAt(Label.TEST)) {
            Piece tested = piece.placed(moment.step().values().get("at", Cell.class));
            box(tested, Vec.ZERO);
            painter.outline(tested.cells(), Vec.ZERO, TESTED);
            key(TESTED, "tested");
            verdict(tested);
        } else {
            box(piece, lag);
        }
    }

    private void ending() {
        DropResult drop = moment.output();
        Piece piece = input.fallen(drop.distance());
        trail(drop.distance());
        box(piece, Vec.ZERO);
        if (drop.fits()) {
            CellOutline.draw(sketch, piece.cells(), Style.line(Role.INK).width(2.5));
            key(Style.solid(BlockPainter.role(piece.kind())).outlined(Role.INK), "merged");
        } else {
            painter.piece(piece, Vec.ZERO, 1);
            verdict(piece);
        }
    }

    /** Where the piece began, and an arrow beside its box as long as its fall so far. */
    private void trail(int distance) {
        if (distance == 0) {
            return;
        }
        Piece start = input.piece();
        Style before = Style.tint(BlockPainter.role(start.kind()), 0.25)
                .outlined(Role.MUTED)
                .width(1);
        painter.outline(start.cells(), Vec.ZERO, before);
        key(before, "start");
        Box box = BlockPainter.box(start);
        double x = isOnTheLeft(start) ? box.right() + 0.4 : box.x() - 0.4;
        Vec from = new Vec(x, BlockPainter.bounds(start.cells()).y());
        sketch.arrow(from, from.plus(0, distance), Style.line(Role.RESULT).width(3));
        sketch.label(
                from.plus(0, 0.5),
                isOnTheLeft(start) ? Sketch.RIGHT : Sketch.LEFT,
                Text.of("drop.label.distance", distance),
                Role.RESULT);
    }

    /** What the latest test found. Other code says only that the piece does not fit. */
    private void verdict(Piece tested) {
        List<?> hits = moment.latest(Label.TEST)
                .<List<?>>map(test -> test.get("hits", List.class))
                .orElse(List.of());
        hits.forEach(cell -> painter.cross(((Cell) cell).box(1), moment.isLast() ? 1 : progress));
        if (!hits.isEmpty()) {
            key(Style.solid(Role.BAD), "blocked");
        }
        boolean fits = hits.isEmpty() && !moment.isLast();
        Box box = BlockPainter.box(tested);
        boolean leftward = isOnTheLeft(tested) ? box.x() >= 3 : box.right() > Well.WIDTH - 3;
        sketch.keepClear(box);
        sketch.label(
                new Vec(leftward ? box.x() : box.right(), box.bottom() - 0.5),
                leftward ? Sketch.LEFT : Sketch.RIGHT,
                Text.of("drop.label.fits", fits),
                fits ? Role.GOOD : Role.BAD);
    }

    private static boolean isOnTheLeft(Piece piece) {
        return BlockPainter.box(piece).centre().x() <= Well.WIDTH / 2.0;
    }

    /** The right landing, and the right stack too if that is all that differs. */
    private void ghost(DropResult right) {
        DropResult drop = moment.output();
        if (right.fits() != drop.fits() || right.distance() != drop.distance()) {
            CellOutline.draw(sketch, input.fallen(right.distance()).cells(), GHOST);
            key(GHOST, right.fits() ? "ghost" : "ghostStays");
        } else if (right.fits() && !right.well().equals(drop.well())) {
            CellOutline.draw(sketch, Wells.filled(right.well()), GHOST);
            key(GHOST, "ghostStack");
        }
    }

    /** It is left out until the game or the user sets it, as the fall itself takes no time. */
    private void timer() {
        int fallTicks = moment.setup().get(DropSettings.FALL_TICKS);
        int waited = Math.min(moment.setup().get(DropSettings.WAITED), fallTicks - 1);
        painter.timer(new Vec(view().right() - 1.05, Well.HEIGHT - 1), 0.8, (double) waited / fallTicks);
        legend = legend.key(BlockPainter.TIMER, Text.of("drop.legend.timer", waited, fallTicks));
    }

    private void box(Piece piece, Vec offset) {
        sketch.rect(BlockPainter.box(piece).moved(offset), BOX);
        key(BOX, "box");
    }

    private void key(Style style, String name) {
        legend = legend.key(style, Text.of("drop.legend." + name));
    }
}

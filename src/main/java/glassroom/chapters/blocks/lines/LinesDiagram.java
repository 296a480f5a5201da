package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.LineClear.Label;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.chapters.blocks.well.Wells;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.CellOutline;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The well as it was, which can be painted, and once the scan is under way the well as it has left it so far. */
final class LinesDiagram {
    private static final double WALL_MARGIN = 0.5;
    private static final double NOTE_MARGIN = 3;
    private static final double THUMBNAIL_SHARE = 0.2;
    private static final Style GHOST_TOP = Style.line(Role.INK).dashed();

    private final Moment<LinesInput, ClearResult> moment;
    private final double progress;
    private final Well before;
    private final StackCloseUp closeUp;

    /** The rows removed so far, numbered as they were at the start. */
    private final List<Integer> gone;

    LinesDiagram(Moment<LinesInput, ClearResult> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        before = moment.input().well();
        // A wrong scan may leave the stack higher than it was.
        closeUp = new StackCloseUp(Math.min(
                StackCloseUp.of(before).top(),
                StackCloseUp.of(moment.output().well()).top()));
        List<Integer> cleared = moment.output().cleared();
        gone = moment.isLast() ? cleared : cleared.subList(0, count(Label.REMOVE));
    }

    static boolean isFull(String row) {
        return LineClear.countBlocks(row) == Well.WIDTH;
    }

    Picture draw() {
        Box view = closeUp.view(WALL_MARGIN);
        if (moment.isAt(Label.START)) {
            return Picture.of(start().panel(view));
        } else if (!moment.isLast()) {
            return sideBySide(thumbnail().panel(view), THUMBNAIL_SHARE, scanning());
        }
        // Frames in proportion to the views give both wells the same scale.
        double share = view.width() / (view.width() + closeUp.view(NOTE_MARGIN).width());
        Picture picture = sideBySide(start().panel(view), share, end());
        return rightAnswer()
                .map(answer -> picture.key(GHOST_TOP, Text.of("lines.label.ghost", answer.score())))
                .orElse(picture);
    }

    /** For a question about another scan, which this scan's score would seem to answer. */
    Picture unscanned(List<Integer> missed) {
        Sketch sketch = closeUp.sketch(Text.of("lines.label.before"), Role.INK, Well.HEIGHT);
        new BlockPainter(sketch).stack(before);
        missed.forEach(y -> markMissed(sketch, y));
        return Picture.of(sketch.panel(closeUp.view(NOTE_MARGIN)));
    }

    private Picture sideBySide(Panel left, double share, Sketch right) {
        return Picture.of(
                left.framed(new Box(0, 0, share, 1)),
                right.panel(closeUp.view(NOTE_MARGIN)).framed(new Box(share, 0, 1 - share, 1)));
    }

    private Sketch start() {
        Sketch sketch = closeUp.sketch(Text.of("lines.label.before"), Role.INK, Well.HEIGHT);
        stackBefore(sketch);
        for (int y : gone) {
            Box plate = Box.around(closeUp.row(y).centre(), 3, 0.8);
            sketch.rect(plate, 0.4, Style.solid(Role.PAPER));
            write(sketch, plate, Text.formula("+{0}", LineClear.POINTS_PER_ROW), Role.GOOD);
        }
        return sketch;
    }

    private Sketch thumbnail() {
        Sketch sketch = new Sketch();
        new BlockPainter(sketch).well(closeUp.top());
        sketch.detail((near, sight) -> near.note(
                new Vec(Well.WIDTH / 2.0, closeUp.top() - 0.7 * sight.em()),
                Text.of("lines.label.before"),
                Role.MUTED));
        stackBefore(sketch);
        return sketch;
    }

    private void stackBefore(Sketch sketch) {
        BlockPainter painter = new BlockPainter(sketch);
        painter.stack(before);
        for (int y : gone) {
            IntStream.range(0, Well.WIDTH).forEach(x -> painter.block(new Cell(x, y).box(1), Role.GOOD, 1));
        }
    }

    private Sketch scanning() {
        Values test = moment.latest(Label.TEST).orElseThrow();
        int scan = (int) test.number("y");
        Sketch sketch = closeUp.sketch(Text.of("lines.label.now"), Role.INK, scan);
        fallingRows(new BlockPainter(sketch), scan);
        boolean climbs = moment.isAt(Label.TEST)
                && !moment.steps().get(moment.index() - 1).is(Label.AGAIN, Label.START);
        Box lit = closeUp.row(scan);
        sketch.rect(
                climbs ? closeUp.row(scan + 1).toward(lit, progress) : lit,
                Style.tint(Role.FOCUS, 0.3).outlined(Role.FOCUS).width(3));
        if (moment.isAt(Label.TEST)) {
            int filled = (int) test.number("filled");
            beside(
                    sketch,
                    scan,
                    Text.formula("{0}/{1}", filled, Well.WIDTH),
                    filled == Well.WIDTH ? Role.GOOD : Role.INK);
        } else if (moment.isAt(Label.AGAIN)) {
            beside(sketch, scan, Text.of("lines.label.again"), Role.PRIMARY);
        } else if (moment.isAt(Label.DROP) && scan > 0) {
            Vec head = new Vec(Well.WIDTH + 1.2, scan + 0.8);
            sketch.arrow(head.plus(0, -1.6), head, Style.line(Role.INK).width(3));
        }
        return sketch;
    }

    /** The rows in the middle of a scan: one that is removed fades, and those above it then slide down. */
    private void fallingRows(BlockPainter painter, int scan) {
        List<Integer> closed = gone.subList(0, count(Label.DROP));
        int y = closed.size();
        for (int origin = 0; origin < Well.HEIGHT; origin++) {
            if (!closed.contains(origin)) {
                double lag = moment.isAt(Label.DROP) && y <= scan ? 1 - progress : 0;
                painter.row(before.rows().get(origin), y - lag, gone.contains(origin) ? 1 - progress : 1);
                y++;
            }
        }
    }

    /** With any full rows that the scan left behind, and the height that the stack should have come down to. */
    private Sketch end() {
        ClearResult result = moment.output();
        Text title = result.score() == LineClear.POINTS_PER_ROW * gone.size()
                ? Text.of("lines.label.after", LineClear.POINTS_PER_ROW, gone.size(), result.score())
                : Text.of("lines.label.scored", result.score());
        Sketch sketch = closeUp.sketch(title, Role.RESULT, Well.HEIGHT);
        new BlockPainter(sketch).stack(result.well());
        for (int y = 0; y < Well.HEIGHT; y++) {
            if (isFull(result.well().rows().get(y))) {
                markMissed(sketch, y);
            }
        }
        rightAnswer().ifPresent(right -> {
            double top = Well.HEIGHT - WellSetting.stack(right.well()).size();
            sketch.line(new Vec(0, top), new Vec(Well.WIDTH, top), GHOST_TOP);
            if (moment.steps().isEmpty()) {
                // Other code can leave a wrong stack of the right height.
                CellOutline.draw(sketch, Wells.filled(right.well()), GHOST_TOP);
            }
        });
        return sketch;
    }

    private void markMissed(Sketch sketch, int y) {
        sketch.rect(closeUp.row(y), Style.tint(Role.BAD, 0.55).outlined(Role.BAD));
        beside(sketch, y, Text.of("lines.label.missed"), Role.BAD);
    }

    /** What the scan should have given, once it has given something else. */
    private Optional<ClearResult> rightAnswer() {
        return moment.ghost().filter(right -> moment.isLast() && !right.equals(moment.output()));
    }

    private void beside(Sketch sketch, int y, Text text, Role role) {
        write(sketch, new Box(Well.WIDTH + 0.35, closeUp.row(y).y(), NOTE_MARGIN - 0.35, 1), text, role);
    }

    /** Lettering that grows with the cells, and is never under the least type. */
    private static void write(Sketch sketch, Box room, Text text, Role role) {
        sketch.detail((near, sight) -> near.boldLetters(
                Box.around(room.centre(), room.width(), 0.55).union(sight.leastBox(room.centre(), text)), text, role));
    }

    private int count(Label label) {
        return (int) moment.past().stream().filter(step -> step.is(label)).count();
    }
}

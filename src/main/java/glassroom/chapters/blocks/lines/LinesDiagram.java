package glassroom.chapters.blocks.lines;

import glassroom.algo.blocks.ClearResult;
import glassroom.algo.blocks.LineClear;
import glassroom.algo.blocks.LineClear.Label;
import glassroom.algo.blocks.Well;
import glassroom.chapters.blocks.well.BlockPainter;
import glassroom.chapters.blocks.well.WellSetting;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The well as it was, which can be painted, beside the well as the scan has left it so far. */
final class LinesDiagram {
    private static final Box VIEW = new Box(-2, -1.7, 15, 22.2);

    private final Moment<LinesInput, ClearResult> moment;
    private final double progress;
    private final Well before;

    /** The rows removed so far, numbered as they were at the start. */
    private final List<Integer> gone;

    LinesDiagram(Moment<LinesInput, ClearResult> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        before = moment.input().well();
        List<Integer> cleared = moment.output().cleared();
        gone = moment.isLast() ? cleared : cleared.subList(0, count(Label.REMOVE));
    }

    private static Box row(int y) {
        return new Box(0, y, Well.WIDTH, 1);
    }

    static boolean isFull(String row) {
        return LineClear.countBlocks(row) == Well.WIDTH;
    }

    Picture draw() {
        return Picture.of(start().framed(new Box(0, 0, 0.5, 1)), now().framed(new Box(0.5, 0, 0.5, 1)));
    }

    private Panel start() {
        Sketch sketch = well(Text.of("lines.label.before"), Role.INK);
        BlockPainter painter = new BlockPainter(sketch);
        painter.stack(before);
        for (int y : gone) {
            IntStream.range(0, Well.WIDTH).forEach(x -> painter.block(new Cell(x, y).box(1), Role.GOOD, 1));
            beside(sketch, y, Text.formula("+{0}", LineClear.POINTS_PER_ROW), Role.GOOD);
        }
        return sketch.panel(VIEW);
    }

    private Panel now() {
        Sketch sketch = moment.isLast()
                ? well(
                        Text.of(
                                "lines.label.after",
                                LineClear.POINTS_PER_ROW,
                                gone.size(),
                                moment.output().score()),
                        Role.RESULT)
                : well(Text.of("lines.label.now", gone.size()), Role.GOOD);
        if (moment.isLast()) {
            new BlockPainter(sketch).stack(moment.output().well());
            counts(sketch);
            missed(sketch);
        } else {
            int scan = moment.latest(Label.TEST)
                    .map(values -> (int) values.number("y"))
                    .orElse(Well.HEIGHT);
            fallingRows(new BlockPainter(sketch), scan);
            counts(sketch);
            if (scan < Well.HEIGHT) {
                cursor(sketch, scan);
            }
        }
        return sketch.panel(VIEW);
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

    /** Beside each row with blocks, what its test counted. A row that has fallen has none until it is tested again. */
    private void counts(Sketch sketch) {
        Map<Integer, Integer> filledAt = new TreeMap<>();
        for (Step step : moment.past()) {
            if (step.is(Label.TEST)) {
                filledAt.put(
                        (int) step.values().number("y"), (int) step.values().number("filled"));
            } else if (step.is(Label.REMOVE)) {
                filledAt.remove((int) step.values().number("y"));
            }
        }
        filledAt.values().removeIf(filled -> filled == 0);
        filledAt.forEach((y, filled) -> beside(
                sketch, y, Text.formula("{0}/{1}", filled, Well.WIDTH), filled == Well.WIDTH ? Role.GOOD : Role.MUTED));
    }

    private void cursor(Sketch sketch, int y) {
        boolean climbs = moment.isAt(Label.TEST)
                && !moment.steps().get(moment.index() - 1).is(Label.AGAIN);
        Box lit = row(y).moved(new Vec(0, climbs && y < Well.HEIGHT - 1 ? 1 - progress : 0));
        sketch.rect(lit, Style.FOCUS);
        sketch.rect(
                new Box(-1.9, lit.y(), 1.55, 1),
                0.2,
                Style.tint(Role.PRIMARY, 0.2).outlined(Role.PRIMARY).width(1));
        if (moment.isAt(Label.AGAIN)) {
            sketch.label(lit.centre(), new Vec(0, 0.5), Text.of("lines.label.again", y), Role.PRIMARY);
        } else if (moment.isAt(Label.DROP) && y > 0) {
            sketch.arrow(new Vec(Well.WIDTH + 1.4, y - 1.2), new Vec(Well.WIDTH + 1.4, y + 0.8), Style.line(Role.INK));
        }
    }

    /** Full rows that the scan left behind, and the height that the stack should have come down to. */
    private void missed(Sketch sketch) {
        List<String> rows = moment.output().well().rows();
        for (int y = 0; y < Well.HEIGHT; y++) {
            if (isFull(rows.get(y))) {
                sketch.rect(row(y), Style.tint(Role.BAD, 0.55).outlined(Role.BAD));
                beside(sketch, y, Text.of("lines.label.missed"), Role.BAD);
            }
        }
        moment.ghost().filter(right -> !right.equals(moment.output())).ifPresent(right -> {
            double top = Well.HEIGHT - WellSetting.stack(right.well()).size();
            sketch.line(
                    new Vec(0, top),
                    new Vec(Well.WIDTH, top),
                    Style.line(Role.INK).dashed());
            sketch.label(
                    new Vec(Well.WIDTH / 2.0, top),
                    new Vec(0, top < 3 ? 1 : -1),
                    Text.of("lines.label.ghost", right.score()),
                    Role.MUTED);
        });
    }

    private static Sketch well(Text title, Role role) {
        Sketch sketch = new Sketch();
        new BlockPainter(sketch).well();
        sketch.detail((detail, sight) -> detail.boldLetters(
                Box.around(
                        new Vec(Well.WIDTH / 2.0, -0.9),
                        sight.visible().width() - 1,
                        Math.max(0.7, 12 / sight.scale())),
                title,
                role));
        for (int y = 0; y < Well.HEIGHT; y++) {
            write(sketch, Box.around(new Vec(-1.1, y + 0.5), 1.6, 0.6), Text.plain(y), Role.MUTED);
        }
        return sketch;
    }

    private static void beside(Sketch sketch, int y, Text text, Role role) {
        write(sketch, Box.around(new Vec(Well.WIDTH + 1.9, y + 0.5), 3.2, 0.6), text, role);
    }

    /** Lettering that stays large enough to read in a small picture. */
    private static void write(Sketch sketch, Box box, Text text, Role role) {
        sketch.detail((detail, sight) -> detail.letters(
                Box.around(box.centre(), box.width(), Math.max(box.height(), 9.5 / sight.scale())), text, role));
    }

    private int count(Label label) {
        return (int) moment.past().stream().filter(step -> step.is(label)).count();
    }
}

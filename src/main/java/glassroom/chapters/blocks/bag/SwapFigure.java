package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.Shuffle.Label;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One shuffle: a row of tiles for each swap, or just the bag before and after where there are no swaps to show. */
final class SwapFigure {
    private static final double ROW_PITCH = 1.75;
    private static final double AFTER = 3;
    private static final double NOTES = 4;
    private static final double STRIP_SHARE = 0.24;
    private static final Style RANGE = Style.tint(Role.FOCUS, 0.3).outlined(Role.FOCUS);
    private static final Style PICKED = Style.line(Role.RESULT).width(2.5);

    /** A pick j for place i, out of the places from 0 to the last. */
    private record Pick(int i, int j, int last) {}

    private final Moment<BagInput, BagResult> moment;
    private final double progress;
    private final String items;
    private final Sketch sketch = new Sketch();
    private final BagPainter tiles;
    private final List<Pick> picks;

    /** The bag at the start, and after each change so far. */
    private final List<String> rows;

    /** It gains an entry for each thing as that is drawn. */
    private Picture legend = Picture.of();

    SwapFigure(Moment<BagInput, BagResult> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        items = moment.input().items();
        tiles = new BagPainter(sketch, items);
        picks = values(Label.PICK)
                .map(pick -> new Pick((int) pick.number("i"), (int) pick.number("j"), (int) pick.number("last")))
                .toList();
        rows = values(Label.START, Label.SWAP, Label.COPY)
                .map(step -> step.get("bag", String.class))
                .toList();
    }

    /** A bag and an order, with nothing to tell how the one became the other. */
    static Picture beforeAndAfter(String items, String order) {
        Sketch sketch = new Sketch();
        BagPainter tiles = new BagPainter(sketch, items);
        ends(tiles);
        tiles.row(order, AFTER);
        return Picture.of(sketch.panel(view(items, AFTER)));
    }

    Picture whole() {
        double y = moment.steps().isEmpty() ? answer() : isCopying() ? copies() : swaps();
        // A fair shuffle of a learner's may well give another order than ours.
        Optional<BagResult> ghost = moment.ghost()
                .filter(right -> !moment.steps().isEmpty()
                        || BagJudge.JUDGE.objection(moment).isPresent());
        if (ghost.isPresent()) {
            y += 1.4;
            if (moment.isLast()) {
                tiles.ghost(ghost.get().order(), y);
                legend = legend.key(Style.GHOST, Text.of("bag.legend.ghost"));
            }
        }
        return legend.withPanels(List.of(sketch.panel(view(items, y))));
    }

    /** The bag as it is now, in a strip over a figure of many shuffles. */
    Picture above(Picture figure) {
        tiles.numbers();
        if (moment.isAt(Label.PICK)) {
            Pick pick = picks.get(picks.size() - 1);
            sketch.rect(
                    BagPainter.box(pick.i(), 0).grown(0.08),
                    0.16,
                    Style.line(Role.PRIMARY).width(2.5));
            sketch.rect(BagPainter.box(pick.j(), 0), 0.12, PICKED.width(4));
        }
        tiles.row(moment.isLast() ? moment.output().order() : rows.get(rows.size() - 1), 0);
        if (moment.isAt(Label.PICK, Label.SWAP, Label.COPY)) {
            note(picks.get(picks.size() - 1), 0.5, true);
        } else {
            beside(tiles, 0.5, Text.of(moment.isLast() ? "bag.label.after" : "bag.label.before"), Role.MUTED);
        }
        return figure.withPanels(List.of(
                sketch.panel(view(items, 0)).framed(new Box(0, 0, 1, STRIP_SHARE)),
                figure.panels().get(0).framed(new Box(0, STRIP_SHARE, 1, 1 - STRIP_SHARE))));
    }

    /** Like the other two figures, it returns the y of its last row. */
    private double swaps() {
        int count = moment.output().picks().size();
        boolean settles = !moment.setup().isOn(BagSettings.NAIVE_SHUFFLE);
        tiles.numbers();
        range(ROW_PITCH * (picks.size() - 1));
        IntStream.rangeClosed(rows.size(), count).forEach(row -> tiles.slots(row * ROW_PITCH));
        for (int index = 0; index < picks.size(); index++) {
            crossing(index);
        }
        for (int row = 0; row < rows.size(); row++) {
            double y = row * ROW_PITCH;
            tiles.row(rows.get(row), y);
            int settled = moment.isLast() && row == count ? 0 : items.length() - row;
            for (int place = settled; settles && place < items.length(); place++) {
                sketch.rect(BagPainter.box(place, y), 0.12, BagPainter.SETTLED);
            }
        }
        if (moment.isAt(Label.START)) {
            beside(tiles, 0.5, Text.of("bag.label.before"), Role.MUTED);
        } else if (rows.size() > 1) {
            legend = legend.key(PICKED, Text.of("bag.legend.pick"));
        }
        if (settles && (rows.size() > 1 || moment.isLast())) {
            legend = legend.key(BagPainter.SETTLED, Text.of("bag.legend.settled"));
        }
        if (moment.isLast()) {
            beside(tiles, count * ROW_PITCH + 0.5, Text.of("bag.label.after"), Role.INK);
        }
        return count * ROW_PITCH;
    }

    /** The two items of a swap cross on their way to the next row. */
    private void crossing(int index) {
        Pick pick = picks.get(index);
        double y = index * ROW_PITCH;
        boolean isCurrent = index == picks.size() - 1 && !moment.isLast();
        Vec picked = BagPainter.top(pick.j(), y + 1.22);
        if (index + 1 < rows.size()) {
            double grown = isCurrent ? progress : 1;
            Vec other = BagPainter.top(pick.i(), y + 1.05);
            if (pick.i() != pick.j()) {
                sketch.line(
                        other,
                        other.toward(BagPainter.top(pick.j(), y + ROW_PITCH), grown),
                        Style.line(Role.MUTED).width(1.2));
            }
            sketch.arrow(picked, picked.toward(BagPainter.top(pick.i(), y + ROW_PITCH - 0.05), grown), PICKED);
        }
        tiles.pick(index, picked);
        note(pick, y + 0.5, isCurrent);
    }

    /** With no bag, each place is a copy of any item. */
    private double copies() {
        range(0);
        ends(tiles);
        tiles.slots(AFTER);
        tiles.row(rows.get(rows.size() - 1).substring(0, rows.size() - 1), AFTER);
        for (int index = 0; index < picks.size(); index++) {
            Pick pick = picks.get(index);
            Vec from = BagPainter.top(pick.j(), 1.1);
            sketch.arrow(from, BagPainter.top(pick.i(), AFTER - 0.05), PICKED);
            tiles.pick(index, from);
        }
        if (!picks.isEmpty()) {
            legend = legend.key(PICKED, Text.of("bag.legend.copy"));
        }
        return AFTER;
    }

    /** Other code shows only where each item went. */
    private double answer() {
        String order = moment.output().order();
        ends(tiles);
        tiles.row(order, AFTER);
        for (int place = 0; place < order.length(); place++) {
            int from = items.indexOf(order.charAt(place));
            if (from >= 0) {
                sketch.arrow(BagPainter.top(from, 1.05), BagPainter.top(place, AFTER - 0.05), Style.line(Role.MUTED));
            }
        }
        return AFTER;
    }

    private void range(double y) {
        if (moment.isAt(Label.PICK)) {
            int last = picks.get(picks.size() - 1).last();
            sketch.rect(BagPainter.box(0, y).union(BagPainter.box(last, y)).grown(0.12), 0.2, RANGE);
            legend = legend.key(RANGE, Text.of("bag.legend.range"));
        }
    }

    private void note(Pick pick, double y, boolean isCurrent) {
        double middle = items.length() * BagPainter.PITCH + NOTES / 2;
        Text i = Text.formula("i = {0}", pick.i());
        Text j = Text.formula("j = {0}", pick.j());
        BagPainter.write(sketch, new Vec(middle - NOTES / 4, y), 0.45, i, isCurrent ? Role.PRIMARY : Role.MUTED);
        BagPainter.write(sketch, new Vec(middle + NOTES / 4, y), 0.45, j, Role.RESULT);
    }

    private boolean isCopying() {
        return moment.setup().isOn(BagSettings.NO_BAG);
    }

    private Stream<Values> values(Label... labels) {
        return moment.past().stream().filter(step -> step.is(labels)).map(Step::values);
    }

    private static void ends(BagPainter tiles) {
        tiles.numbers();
        tiles.row(tiles.items(), 0);
        beside(tiles, 0.5, Text.of("bag.label.before"), Role.MUTED);
        beside(tiles, AFTER + 0.5, Text.of("bag.label.after"), Role.INK);
    }

    private static void beside(BagPainter tiles, double y, Text text, Role role) {
        BagPainter.write(
                tiles.sketch(), new Vec(tiles.items().length() * BagPainter.PITCH + NOTES / 2, y), 0.45, text, role);
    }

    private static Box view(String items, double lastRow) {
        return new Box(-0.2, -1, items.length() * BagPainter.PITCH + NOTES + 0.4, lastRow + 2.2);
    }
}

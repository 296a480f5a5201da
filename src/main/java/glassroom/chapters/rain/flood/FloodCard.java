package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.lesson.Moment;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The flood's data beside its board: the two ANDs of an edge test, the queue and the visited set. */
record FloodCard(Moment<FloodInput, FloodOutput> moment, FloodProgress state) {
    private static final int MOST_QUEUE_ROWS = 8;
    private static final double WIDTH_EMS = 16.5;
    private static final Card.Row BLANK = Card.Row.of(Role.MUTED, Text.NONE);
    private static final List<Card.Row> UNTESTED = List.of(
            Card.Row.heading(Text.of("flood.card.test")),
            Card.Row.check(null, Text.of("flood.card.out")),
            BLANK,
            Card.Row.check(null, Text.of("flood.card.in")),
            BLANK);
    private static final int MOST_VISITED_ROWS = 40;

    Card showing(Optional<Step> test) {
        return Card.right(
                        WIDTH_EMS,
                        Stream.concat(test.map(this::testRows).orElse(UNTESTED).stream(), lists().stream())
                                .toList())
                .abridged();
    }

    /** Always five rows, so that the lists below stay where they are. */
    private List<Card.Row> testRows(Step test) {
        TileEdge edge = EdgeTests.edge(test);
        List<Card.Row> rows = new ArrayList<>();
        rows.add(Card.Row.heading(Text.of("flood.card.edge", edge.side(), edge.tile(), EdgeTests.crossed(test))));
        if (test.is(Label.BORDER)) {
            rows.addAll(
                    List.of(Card.Row.check(false, Text.of("flood.card.border")).lit(true), BLANK, BLANK, BLANK));
            return rows;
        }
        rows.addAll(and("tile", edge, test.values().get("out", Integer.class)));
        rows.addAll(
                moment.setup().isOn(FloodSettings.ONE_SIDED)
                        ? List.of(Card.Row.check(null, Text.of("flood.card.ignored", edge.next())), BLANK)
                        : and("next", edge.reversed(), test.values().get("in", Integer.class)));
        return rows;
    }

    private List<Card.Row> and(String name, TileEdge edge, int result) {
        int mask = moment.input().board().mask(edge.tile());
        Text sum = Text.formula(
                "{0} & {1} = {2}",
                MaskBits.binary(mask), MaskBits.binary(edge.side().bit()), MaskBits.binary(result));
        return List.of(
                Card.Row.check(result != 0, Text.of("flood.card.side", name, mask, edge.side(), result != 0))
                        .lit(moment.isAt(Label.EDGE)),
                Card.Row.of(Role.INK, Text.NONE, sum).lit(moment.isAt(Label.EDGE)));
    }

    private List<Card.Row> lists() {
        List<Card.Row> rows = new ArrayList<>();
        List<Cell> queue = state.queue();
        rows.add(Card.Row.heading(Text.of("flood.card.queue", queue.size())));
        for (int i = 0; i < Math.min(queue.size(), MOST_QUEUE_ROWS); i++) {
            rows.add(row(queue.get(i), Role.SECONDARY)
                    .lit(i == queue.size() - 1 && moment.isAt(Label.WET, Label.SOURCE)));
        }
        if (queue.isEmpty() || queue.size() > MOST_QUEUE_ROWS) {
            rows.add(Card.Row.of(
                    Role.MUTED, Text.of("flood.card.more", queue.isEmpty(), queue.size() - MOST_QUEUE_ROWS)));
        }
        rows.add(Card.Row.heading(Text.of("flood.card.visited", state.visited().size())));
        List<Cell> newestFirst = new ArrayList<>(state.visited().keySet());
        Collections.reverse(newestFirst);
        for (Cell cell : newestFirst.subList(0, Math.min(newestFirst.size(), MOST_VISITED_ROWS))) {
            rows.add(row(cell, Role.COOL)
                    .lit(moment.isAt(Label.SEEN)
                            && moment.step().values().get("next", Cell.class).equals(cell)));
        }
        return rows;
    }

    private Card.Row row(Cell cell, Role role) {
        return Card.Row.of(
                role, Text.plain(cell), Text.formula("d = {0}", state.visited().get(cell)));
    }
}

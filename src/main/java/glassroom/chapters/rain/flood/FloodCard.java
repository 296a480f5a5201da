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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The flood's working: the two ANDs of an edge test, and the queue. */
record FloodCard(Moment<FloodInput, FloodOutput> moment, List<Cell> queue) {
    private static final int ROWS = 3;
    private static final int MOST_QUEUED = 4;
    private static final List<Card.Row> UNTESTED =
            List.of(Card.Row.check(null, Text.of("flood.card.out")), Card.Row.check(null, Text.of("flood.card.in")));

    Card showing(Optional<Step> test) {
        return Card.belowOrRight(
                ROWS,
                Stream.concat(Stream.of(queueRow()), test.map(this::testRows).orElse(UNTESTED).stream())
                        .toList());
    }

    private List<Card.Row> testRows(Step test) {
        TileEdge edge = EdgeTests.edge(test);
        if (test.is(Label.BORDER)) {
            return List.of(Card.Row.check(false, Text.of("flood.card.border", edge.tile(), edge.side()))
                    .lit(true));
        }
        return List.of(
                and("tile", edge, test.values().get("out", Integer.class)),
                moment.setup().isOn(FloodSettings.ONE_SIDED)
                        ? Card.Row.check(null, Text.of("flood.card.ignored", edge.next()))
                        : and("next", edge.reversed(), test.values().get("in", Integer.class)));
    }

    private Card.Row and(String name, TileEdge edge, int result) {
        Text sum = Text.formula(
                "{0} & {1} = {2}",
                MaskBits.binary(moment.input().board().mask(edge.tile())),
                MaskBits.binary(edge.side().bit()),
                MaskBits.binary(result));
        return Card.Row.check(result != 0, Text.of("flood.card.side", name, edge.tile(), edge.side(), result != 0), sum)
                .lit(moment.isAt(Label.EDGE));
    }

    /** A long queue shows its front and its back, where the steps work. */
    private Card.Row queueRow() {
        List<Text> shown = new ArrayList<>(
                queue.stream().limit(MOST_QUEUED).map(Text::plain).toList());
        if (queue.size() > MOST_QUEUED) {
            shown.set(MOST_QUEUED - 1, Text.formula("… {0}", queue.get(queue.size() - 1)));
        }
        Text line = shown.stream()
                .reduce((front, back) -> Text.formula("{0}  {1}", front, back))
                .map(cells -> Text.of("flood.card.queue", queue.size(), cells))
                .orElse(Text.of("flood.card.empty"));
        return Card.Row.of(Role.SECONDARY, line).lit(moment.isAt(Label.SOURCE, Label.TAKE, Label.WET));
    }
}

package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Nodes;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.List;
import java.util.OptionalInt;

/**
 * The table under two searches.
 *
 * @param concluded whether both have ended. Until then the figures are held back, so that a class can guess them
 */
record ComparisonCard(SearchSnapshot first, SearchSnapshot second, boolean concluded) {
    static Text title(String letter, SearchSnapshot snapshot) {
        return Text.formula(
                "{0}: {1}",
                letter, snapshot.view().comparison().name(snapshot.input().rules()));
    }

    /** Takes the first stride in which the two differ. */
    Card card(OptionalInt difference) {
        List<Row> rows = List.of(
                Row.of(Role.MUTED, Text.NONE, text("card.expanded"), text("card.largest"), text("card.cost")),
                tally("A", first),
                tally("B", second),
                Row.of(Role.MUTED, difference(difference))
                        .lit(!concluded && difference.equals(OptionalInt.of(stride()))));
        return Card.below(rows.size(), rows);
    }

    private int stride() {
        return Math.max(first.stride(), second.stride());
    }

    /** It names cells, since a step's number depends on whether steps are nodes or lines. */
    private Text difference(OptionalInt difference) {
        if (difference.isEmpty() || difference.getAsInt() > stride()) {
            return text("card.alike", concluded);
        }
        int one = first.history().strides.node(difference.getAsInt());
        int other = second.history().strides.node(difference.getAsInt());
        return one == other ? text("card.differs.parent", name(one)) : text("card.differs", name(one), name(other));
    }

    private Text name(int cell) {
        return cell == Nodes.NONE
                ? text("card.nothing")
                : Text.plain(first.history().terrain.cell(cell));
    }

    private Row tally(String letter, SearchSnapshot snapshot) {
        if (!concluded) {
            Text unknown = Text.plain("?");
            return Row.of(Role.INK, title(letter, snapshot), unknown, unknown, unknown);
        }
        SearchHistory history = snapshot.history();
        SearchResult result = history.outcome.result();
        Text cost = history.outcome
                .better()
                .filter(better -> better.found() && better.cost() < result.cost())
                .map(better ->
                        Text.formula("{0} (+{1})", result.cost(), ScoreText.excess(result.cost(), better.cost())))
                .orElse(result.found() ? Text.plain(result.cost()) : text("card.noPath"));
        return Row.of(
                Role.INK,
                title(letter, snapshot),
                Text.plain(result.expanded()),
                Text.plain(history.largestOpen(snapshot.step())),
                cost);
    }
}

package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.math.Cell;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;

/** Puts a step into a sentence. It works out from the step's values what the templates choose by. */
final class PathNarration {
    private PathNarration() {}

    static Text of(Step step) {
        Values values = step.values();
        Text sentence = new Text.Message(
                PathSettings.ID + ".step." + step.label(),
                values.and(extras(step)).asMap());
        return values.has(SearchTimeline.RUN)
                ? Text.formula("{0}: {1}", values.get(SearchTimeline.RUN, String.class), withSecond(sentence, values))
                : sentence;
    }

    /** Adds what the second of two searches takes meanwhile. */
    private static Text withSecond(Text sentence, Values values) {
        for (SearchKind kind : SearchKind.values()) {
            if (values.has(SearchTimeline.scoreOfB(kind))) {
                double score = values.number(SearchTimeline.scoreOfB(kind));
                Text figure = kind == SearchKind.BFS ? Text.plain((int) score) : Text.plain(score);
                return text(
                        "step.beside",
                        sentence,
                        values.get(SearchTimeline.CELL_B, Cell.class),
                        ScoreText.name(kind),
                        figure);
            }
        }
        return sentence;
    }

    private static Values extras(Step step) {
        Values values = step.values();
        return switch (SearchTimeline.label(step)) {
            case START, TAKE, OPEN -> score(values);
            case EXPANDED -> score(values).and("effect", effect(values));
            case BLOCKED -> Values.of("atStart", values.has("start"));
            case COST -> Values.of("verdict", verdict(values));
            case JUMP ->
                Values.of("heading", heading(values.get("way", Cell.class))).and("lands", has(values, "point"));
            default -> Values.NONE;
        };
    }

    private static Values score(Values values) {
        return Values.of("score", ScoreText.sum(values))
                .and("queued", values.has("moves"))
                .and("summed", values.has("f"));
    }

    private static Text effect(Values values) {
        int opened = values.get("opened", Integer.class);
        int lowered = values.get("lowered", Integer.class);
        String key = opened == 0 ? (lowered == 0 ? "nothing" : "lowers") : (lowered == 0 ? "opens" : "both");
        return text("effect." + key, opened, lowered);
    }

    private static Text verdict(Values values) {
        if (!has(values, "known")) {
            return text("verdict.new");
        }
        double known = values.number("known");
        return text(values.number("g") < known ? "verdict.cheaper" : "verdict.noCheaper", known);
    }

    private static Text heading(Cell way) {
        return text("way." + List.of("up", "", "down").get(way.y() + 1)
                + List.of("left", "", "right").get(way.x() + 1));
    }

    private static boolean has(Values values, String name) {
        return values.asMap().get(name) != null;
    }
}

package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;

/** Words for the score that orders the open list, which differs from one algorithm to the next. */
public final class ScoreText {
    private ScoreText() {}

    public static Text name(SearchKind algorithm) {
        return switch (algorithm) {
            case ASTAR, JPS -> Text.plain("f");
            case DIJKSTRA -> Text.plain("g");
            case GREEDY -> Text.plain("h");
            case BFS -> text("score.moves");
        };
    }

    public static Text sum(SearchHistory history, int cell, int step) {
        return sum(history.algorithm(), history.g(cell, step), history.h(cell), history.score(cell, step));
    }

    /** A cell has room for only three digits. */
    public static int decimalsInCell(double score) {
        return score < 99.95 ? 1 : 0;
    }

    /** Such as "1.41 + 3.41 ≈ 4.83". */
    public static Text addition(double first, double second, double sum) {
        String sign = Rounding.sign(Rounding.shown(first, 2) + Rounding.shown(second, 2), sum, 2);
        return Text.formula("{0} + {1} {2} {3}", first, second, sign, sum);
    }

    /** The difference of two costs as they are written, so that it adds up beside them. */
    public static double excess(double cost, double least) {
        return Rounding.shown(cost, 2) - Rounding.shown(least, 2);
    }

    /** For a step's values, which hold only the scores that its algorithm has. */
    static Text sum(Values values) {
        if (values.has("moves")) {
            return sum(SearchKind.BFS, values.number("moves"), 0, 0);
        } else if (values.has("f")) {
            return sum(SearchKind.ASTAR, values.number("g"), values.number("h"), values.number("f"));
        }
        return values.has("h")
                ? sum(SearchKind.GREEDY, 0, values.number("h"), 0)
                : sum(SearchKind.DIJKSTRA, values.number("g"), 0, 0);
    }

    private static Text sum(SearchKind algorithm, double g, double h, double f) {
        return switch (algorithm) {
            case ASTAR, JPS -> Text.formula("f = {0}", addition(g, h, f));
            case DIJKSTRA -> Text.formula("g = {0}", g);
            case GREEDY -> Text.formula("h = {0}", h);
            case BFS -> text("score.moveCount", (int) g, g == 1);
        };
    }
}

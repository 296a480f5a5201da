package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.stream.IntStream;

/** Writes a search's scores in its cells, as far as they have room. */
final class CellScores {
    private static final double TWO_LONG_FIGURES = 4.8;
    private static final double LEAST_LONG_FIGURE = 9.95;
    private static final int WIDEST_WITH_SHORT_FIGURES = 12;

    private final SearchHistory history;
    private final PathView view;
    private final double size;
    private final boolean longFigures;

    CellScores(SearchHistory history, PathView view) {
        this.history = history;
        this.view = view;
        size = history.outcome.input().cellSize();
        longFigures = hasLongFigures(history);
    }

    private static boolean hasLongFigures(SearchHistory history) {
        Box reach = history.reach();
        int columns = (int) reach.width();
        return Math.max(columns, reach.height()) > WIDEST_WITH_SHORT_FIGURES
                || IntStream.range(0, columns * (int) reach.height())
                        .map(i -> history.terrain.number(
                                Cell.at(reach.corner(), 1).plus(i % columns, i / columns)))
                        .filter(cell -> history.log.openedAt(cell) != CellLog.NEVER)
                        .anyMatch(cell -> Math.max(history.g(cell, history.log.openedAt(cell)), history.h(cell))
                                >= LEAST_LONG_FIGURE);
    }

    /** Whether cells show the score that orders the open list. */
    boolean showsScore(Shape.Sight sight) {
        return view.numbers() && CellText.fitsOneFigure(size, sight);
    }

    /** Whether they show the g and the h that go with it. Greedy's score is its h, so it shows that only once. */
    boolean showsParts(Shape.Sight sight) {
        return view.numbers()
                && history.algorithm().estimates()
                && (longFigures ? size >= TWO_LONG_FIGURES * sight.leastType() : CellText.fitsThreeLines(size, sight));
    }

    /** Adds what the figures mean to a legend. */
    Picture key(Picture picture) {
        Picture keyed = picture;
        if (history.algorithm().estimates()) {
            keyed = keyed.key(Style.solid(SearchColours.G), text("key.g"), this::showsParts);
        }
        if (isSummed()) {
            keyed = keyed.key(Style.solid(SearchColours.H), text("key.h"), this::showsParts);
        }
        return keyed.key(
                Style.solid(Role.PAPER), text("key.score", ScoreText.name(history.algorithm())), this::showsScore);
    }

    /** A cell that is not {@code prominent} gets only its score, in plain type. */
    void write(CellText pen, int cell, int step, boolean prominent) {
        Cell at = history.terrain.cell(cell);
        if (prominent && showsParts(pen.sight())) {

            pen.top(at, 0.26, 0.47, figure(history.g(cell, step)), SearchColours.G);
            if (isSummed()) {
                pen.top(at, 0.74, 0.47, figure(history.h(cell)), SearchColours.H);
            }
        }
        pen.middle(at, score(cell, step), Role.INK, prominent, history.isEnd(cell));
    }

    Text score(int cell, int step) {
        double score = history.score(cell, step);
        return history.algorithm() == SearchKind.BFS ? Text.plain((int) score) : figure(score);
    }

    private boolean isSummed() {
        return history.algorithm().estimates() && history.algorithm() != SearchKind.GREEDY;
    }

    private static Text figure(double value) {
        return Text.formula("{0:" + ScoreText.decimalsInCell(value) + "}", value);
    }
}

package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.Text;

/** A move from the current cell that a question is about, as a search counts it. */
record AskedMove(SearchHistory history, int from, int to) {
    Cell fromCell() {
        return history.terrain.cell(from);
    }

    Cell toCell() {
        return history.terrain.cell(to);
    }

    /** More than one for a jump. */
    int steps() {
        return Math.max(
                Math.abs(toCell().x() - fromCell().x()),
                Math.abs(toCell().y() - fromCell().y()));
    }

    double length() {
        return history.terrain.between(from, to).length();
    }

    /** A wall that the search has lost is plain floor to it. */
    int weight() {
        return Math.max(Grid.FLOOR, history.terrain.weight(to));
    }

    boolean countsMoves() {
        return history.algorithm() == SearchKind.BFS;
    }

    /** What a step costs, for a prompt. */
    Text rule() {
        return countsMoves() ? text("ask.rule.moves") : text("ask.rule.cost", weight() > Grid.FLOOR, weight());
    }

    /** A g, as a prompt gives it. */
    Text cost(double g) {
        return countsMoves() ? Text.plain((int) g) : Text.plain(g);
    }

    /** The sum that leads from one g to the next. */
    Text sum(double before, double after) {
        return countsMoves()
                ? Text.formula("{0} + 1 = {1}", cost(before), cost(after))
                : ScoreText.addition(before, after - before, after);
    }

    QuestionDiagram.Note note(int cell, double g) {
        return new QuestionDiagram.Note(cell, Text.plain("g"), cost(g));
    }
}

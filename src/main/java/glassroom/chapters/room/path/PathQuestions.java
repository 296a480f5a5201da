package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.OPEN_LIST;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.diagram.SearchCards;
import glassroom.chapters.room.path.diagram.SearchSnapshot;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.picture.Card;
import glassroom.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Asks which cell will be taken next, and makes small maps to ask it on. */
final class PathQuestions {
    private static final int MOST_ANSWERS = 200;

    private PathQuestions() {}

    static Optional<Question> after(SearchHistory history, PathView view, int step) {
        int stride = history.strides.of(step);
        if (history.strides.last(stride) != step) {
            return Optional.empty();
        }
        int[] open = history.log.openCells(step);
        if (open.length < 2 || open.length > MOST_ANSWERS) {
            return Optional.empty();
        }
        int next = history.strides.node(stride + 1);
        List<Question.Answer> answers = Arrays.stream(open)
                .mapToObj(cell -> answer(history, step, cell, next))
                .toList();
        Card unsorted = SearchCards.unsorted(SearchSnapshot.of(history, view, step, Optional.empty()), open);
        return Optional.of(
                new Question(text("question", ScoreText.name(history.algorithm())), answers, List.of(unsorted)));
    }

    private static Question.Answer answer(SearchHistory history, int step, int cell, int next) {
        Cell at = history.terrain.cell(cell);
        Cell taken = history.terrain.cell(next);
        boolean right = history.score(cell, step) <= history.score(next, step);
        String verdict = cell == next ? "answer.right" : right ? "answer.tie" : "answer.wrong";
        Text reason = text(verdict, at, ScoreText.sum(history, cell, step), taken, ScoreText.sum(history, next, step));
        return new Question.Answer(
                Text.plain(at), at.box(history.outcome.input().cellSize()), right, reason);
    }

    /** A wall between the two ends, with a way round it and a few loose blocks. The open list, which would give the answers away, is hidden. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        int wall = 3 + random.nextInt(2);
        int top = 1 + random.nextInt(2);
        Cell from = new Cell(1, 1 + random.nextInt(4));
        Cell to = new Cell(7, 1 + random.nextInt(4));
        Grid grid = Grid.of(9, 6, (x, y) -> {
            boolean inWall = x == wall && y >= top && y < top + 3;
            boolean loose = x == wall + 2 && y > 0 && random.nextInt(3) == 0;
            return inWall || loose ? Grid.WALL : Grid.FLOOR;
        });
        return Setup.DEFAULTS.with(GRID, grid).with(FROM, from).with(TO, to).with(OPEN_LIST, false);
    }
}

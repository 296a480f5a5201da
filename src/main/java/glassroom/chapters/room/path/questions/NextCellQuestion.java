package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.Nodes;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks which of a few open cells is taken next. Any that ties with the one really taken is right. */
record NextCellQuestion(SearchHistory history, QuestionDiagram diagram, int step) {
    /** Scores that differ by less are equal but for the rounding of floats. */
    private static final double TIE = 1e-4;

    private static final int MOST_TIES = 1;

    Optional<Question> question() {
        int taken = history.strides.node(history.strides.of(step) + 1);
        if (taken == Nodes.NONE || history.isEnd(taken)) {
            return Optional.empty();
        }
        List<Integer> cells = candidates(taken);
        long right = cells.stream().filter(cell -> ties(cell, taken)).count();
        if (right == cells.size()) {
            return Optional.empty();
        }
        Text rule = text("ask.next.rule", isQueue(), ScoreText.name(history.algorithm()));
        Picture picture = diagram.candidates(step, cells);
        return Optional.of(new Question(
                        Level.READ,
                        text("ask.next", name()),
                        new Choice(cells.stream()
                                .map(cell -> option(cell, taken, cells))
                                .toList()),
                        text(
                                "ask.next.why",
                                rule,
                                history.terrain.cell(taken),
                                ScoreText.sum(history, taken, step),
                                right > 1))
                .on(picture, picture));
    }

    /** The cell that is taken, a tie, those that the usual slips lead to, and the runners-up, in reading order. */
    private List<Integer> candidates(int taken) {
        List<Integer> open = Arrays.stream(history.log.openCells(step))
                .filter(cell -> cell != taken && !history.isEnd(cell))
                .boxed()
                .sorted(Comparator.comparingDouble(this::score))
                .toList();
        // A score that is higher, but is written the same, cannot be told from the picture.
        List<Integer> wrong = open.stream()
                .filter(cell -> !ties(cell, taken) && written(cell) > written(taken))
                .toList();
        Set<Integer> wanted = Stream.of(
                        lowest(wrong, history::h),
                        lowest(wrong, this::g),
                        open.stream().filter(cell -> ties(cell, taken)).limit(MOST_TIES),
                        wrong.stream())
                .flatMap(Function.identity())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Integer> chosen = new ArrayList<>(List.of(taken));
        for (int cell : wanted) {
            if (chosen.size() == Choice.MOST_OPTIONS) {
                break;
            }
            chosen.add(cell);
            if (!diagram.fits(chosen)) {
                chosen.remove(chosen.size() - 1);
            }
        }
        return chosen.stream().sorted().toList();
    }

    private Choice.Option option(int cell, int taken, List<Integer> all) {
        double size = history.outcome.input().cellSize();
        Cell at = history.terrain.cell(cell);
        return Choice.Option.of(Text.plain(at), ties(cell, taken), hint(cell, all))
                .at(at.box(size).grown(-0.05 * size));
    }

    private Text hint(int cell, List<Integer> all) {
        boolean summed = history.algorithm() == SearchKind.ASTAR || history.algorithm() == SearchKind.JPS;
        if (summed && all.stream().allMatch(other -> history.h(other) >= history.h(cell))) {
            return text("ask.next.nearGoal");
        } else if (history.algorithm().estimates() && all.stream().allMatch(other -> g(other) >= g(cell))) {
            return text("ask.next.nearStart", summed);
        }
        return text("ask.next.hint", ScoreText.sum(history, cell, step));
    }

    private static Stream<Integer> lowest(List<Integer> cells, ToDoubleFunction<Integer> value) {
        return cells.stream().min(Comparator.comparingDouble(value)).stream();
    }

    private Text name() {
        return PathSettings.ALGORITHM.title(history.algorithm());
    }

    private boolean isQueue() {
        return history.algorithm() == SearchKind.BFS;
    }

    private boolean ties(int cell, int taken) {
        return Math.abs(score(cell) - score(taken)) < TIE;
    }

    private double written(int cell) {
        return Rounding.shown(score(cell), ScoreText.decimalsInCell(score(cell)));
    }

    private double score(int cell) {
        return history.score(cell, step);
    }

    private double g(int cell) {
        return history.g(cell, step);
    }
}

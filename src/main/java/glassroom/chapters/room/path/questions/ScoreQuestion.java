package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.fast.Costs;
import glassroom.algo.search.fast.Diagonals;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.diagram.QuestionDiagram.Note;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.math.Numbers;
import glassroom.picture.Picture;
import glassroom.text.Names;
import glassroom.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Hides the g, the h or the f of a cell that has just been opened, and asks for it. */
record ScoreQuestion(SearchHistory history, QuestionDiagram diagram, int step) {
    private static final Text HIDDEN = Text.plain("?");

    Optional<Question> question() {
        int stride = history.strides.of(step);
        List<Integer> opened = Arrays.stream(history.log.openCells(step))
                .filter(cell -> history.log.openedAt(cell) >= history.strides.first(stride) && !history.isEnd(cell))
                .boxed()
                .toList();
        // Cells and scores take turns, so that a run asks about straight and diagonal moves, and about each score.
        List<AskedMove> moves = IntStream.range(0, opened.size())
                .mapToObj(i -> new AskedMove(
                        history, history.strides.node(stride), opened.get((stride + 1 + i) % opened.size())))
                .toList();
        Optional<AskedMove> summed = moves.stream().filter(this::needsSum).findFirst();
        Optional<AskedMove> guessed = moves.stream().filter(this::isAskewOfGoal).findFirst();
        return switch (history.algorithm()) {
            case DIJKSTRA, BFS -> summed.map(this::g);
            case GREEDY -> guessed.map(this::h);
            case ASTAR, JPS ->
                guessed.filter(any -> stride % 2 == 1 || summed.isEmpty())
                        .map(this::h)
                        .or(() -> summed.map(stride % 4 == 2 ? this::g : this::f));
        };
    }

    /** Not a move from the start, nor 1 more than a whole number where other moves are to be had. */
    private boolean needsSum(AskedMove move) {
        double before = history.g(move.from(), step);
        boolean onlyOnes = move.countsMoves() || history.terrain.diagonals() == Diagonals.NEVER;
        return before > 0 && (onlyOnes || before != Numbers.rint(before) || move.length() * move.weight() > 1);
    }

    /** In the goal's row or column, h is a mere count. */
    private boolean isAskewOfGoal(AskedMove move) {
        Cell goal = history.terrain.cell(history.query.goal());
        return goal.x() != move.toCell().x() && goal.y() != move.toCell().y();
    }

    private Question g(AskedMove move) {
        double before = history.g(move.from(), step);
        double g = history.g(move.to(), step);
        NumberEntry entry = move.countsMoves()
                ? NumberEntry.whole((long) g, text("ask.g.moves")).slip(1, text("ask.g.stepOnly"))
                : withCostSlips(NumberEntry.rounded(g, 1, text("ask.g.hint")), move, 0);
        return asked(
                text("ask.g", move.toCell(), move.fromCell(), move.cost(before), move.rule()),
                entry,
                text("ask.g.why", move.sum(before, g)),
                move.note(move.from(), before),
                move.note(move.to(), g));
    }

    private Question f(AskedMove move) {
        double before = history.g(move.from(), step);
        double g = history.g(move.to(), step);
        double h = history.h(move.to());
        NumberEntry entry = NumberEntry.rounded(history.score(move.to(), step), 1, text("ask.f.hint"))
                .slip(g, text("ask.f.noH"))
                .slip(before + h, text("ask.f.noStep"));
        return asked(
                text("ask.f", move.toCell(), h, move.fromCell(), before, move.rule()),
                withCostSlips(entry, move, h),
                text("ask.f.why", move.sum(before, g), ScoreText.sum(history, move.to(), step)),
                move.note(move.from(), before),
                new Note(move.to(), Text.plain("f"), Text.plain(history.score(move.to(), step))));
    }

    /** The slips in working out a g, for an answer that is {@code extra} more than that g. */
    private NumberEntry withCostSlips(NumberEntry entry, AskedMove move, double extra) {
        double before = history.g(move.from(), step) + extra;
        return entry.slip(before + move.steps() * move.weight(), text("ask.g.diagonal"))
                .slip(before + move.steps() * Costs.SQRT_2 * move.weight(), text("ask.g.straight"))
                .slip(before + move.length(), text("ask.g.weight"))
                .slip(extra + move.length() * move.weight(), text("ask.g.stepOnly"));
    }

    private Question h(AskedMove move) {
        Cell goal = history.terrain.cell(history.query.goal());
        int dx = Math.abs(goal.x() - move.toCell().x());
        int dy = Math.abs(goal.y() - move.toCell().y());
        int longer = Math.max(dx, dy);
        int shorter = Math.min(dx, dy);
        double h = history.h(move.to());
        String heuristic = Names.of(history.query.rules().heuristic());
        NumberEntry entry = NumberEntry.rounded(h, 1, text("ask.h.hint"))
                .slip(dx + dy, text("ask.h.asManhattan"))
                .slip(longer, text("ask.h.asChebyshev"))
                .slip(longer - shorter + shorter * Costs.SQRT_2, text("ask.h.asOctile"))
                .slip(Math.sqrt(dx * dx + dy * dy), text("ask.h.asEuclidean"));
        Text working = text("ask.h.sum." + heuristic, dx, dy, longer - shorter, shorter);
        return asked(
                text("ask.h", move.toCell(), goal, text("ask.h.rule." + heuristic)),
                entry,
                text("ask.h.why", dx, dy, working, h == Numbers.rint(h) ? "=" : "≈", h),
                new Note(move.from(), Text.NONE, Text.NONE),
                new Note(move.to(), Text.plain("h"), Text.plain(h)));
    }

    private Question asked(Text prompt, NumberEntry entry, Text explanation, Note from, Note to) {
        Picture hidden = diagram.move(step, from, new Note(to.cell(), to.name(), HIDDEN));
        return new Question(Level.WORK_OUT, prompt, entry, explanation).on(hidden, diagram.move(step, from, to));
    }
}

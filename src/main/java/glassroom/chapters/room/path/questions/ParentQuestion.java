package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.AStar.Label;
import glassroom.algo.search.fast.SearchKind;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.quiz.Reply;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.Names;
import glassroom.trace.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Asks, as a cell is closed, whether an open neighbour of it is about to change its parent. */
record ParentQuestion(SearchTimeline timeline, QuestionDiagram diagram, int step) {
    /** Costs that differ by less cannot be told apart from rounded figures. */
    private static final double CLEAR_DIFFERENCE = 0.05;

    /** The first option. */
    static final Reply CHANGES = new Reply.Chosen(0);

    /** The new way's cost beside the old. The rarer outcomes come first. */
    private enum Outcome {
        CHEAPER,
        SAME,
        DEARER
    }

    /** The g that the current cell offers a neighbour, and the g that it has. */
    private record Offer(Cell next, double g, double known) {
        Outcome outcome() {
            return g < known ? Outcome.CHEAPER : g == known ? Outcome.SAME : Outcome.DEARER;
        }

        /** A cell whose g is no higher than the current cell's needs no sum. */
        boolean needsSum(double currentG) {
            return known > currentG;
        }

        boolean isClear() {
            return g == known || Math.abs(g - known) >= CLEAR_DIFFERENCE;
        }
    }

    Optional<Question> question() {
        int stride = timeline.first.strides.of(step);
        int current = timeline.first.strides.node(stride);
        // Jumps so seldom reach a cell twice that none is passed over.
        boolean rare = timeline.first.algorithm() == SearchKind.JPS;
        return IntStream.rangeClosed(step, timeline.first.strides.last(stride))
                .mapToObj(timeline::step)
                .filter(each -> each.is(Label.COST) && each.values().asMap().get("known") != null)
                .map(Step::values)
                .map(values -> new Offer(values.get("next", Cell.class), values.number("g"), values.number("known")))
                .filter(Offer::isClear)
                .filter(offer -> rare || offer.needsSum(timeline.first.g(current, step)))
                .min(Comparator.comparing(Offer::outcome))
                // Most offers change nothing, so only some of those are asked about.
                .filter(offer -> rare || offer.outcome() == Outcome.CHEAPER || stride % 2 == 1)
                .map(offer -> question(offer, current));
    }

    private Question question(Offer offer, int current) {
        SearchHistory history = timeline.first;
        AskedMove move = new AskedMove(history, current, history.terrain.number(offer.next()));
        double before = history.g(current, step);
        boolean changes = offer.outcome() == Outcome.CHEAPER;
        Choice choice = new Choice(List.of(
                Choice.Option.of(text("ask.parent.cheaper"), changes, text("ask.parent.hint.step")),
                Choice.Option.of(text("ask.parent.noCheaper"), !changes, text("ask.parent.hint.first"))));
        Picture picture = diagram.move(step, move.note(current, before), move.note(move.to(), offer.known()));
        return new Question(
                        Level.REASON,
                        text(
                                "ask.parent",
                                move.fromCell(),
                                move.cost(before),
                                offer.next(),
                                move.cost(offer.known()),
                                move.rule()),
                        choice,
                        text(
                                "ask.parent.why." + Names.of(offer.outcome()),
                                move.fromCell(),
                                move.sum(before, offer.g()),
                                move.cost(offer.known()),
                                history.terrain.cell(history.parent(move.to(), step))))
                .on(picture, picture);
    }
}

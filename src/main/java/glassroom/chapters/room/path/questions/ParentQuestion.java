package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.AStar.Label;
import glassroom.chapters.room.path.diagram.QuestionDiagram;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.picture.Picture;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks, as a cell is closed, whether an open neighbour of it is about to change its parent. */
record ParentQuestion(SearchTimeline timeline, QuestionDiagram diagram, int step) {
    /** Costs that differ by less cannot be told apart from rounded figures. */
    private static final double CLEAR_DIFFERENCE = 0.05;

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

        boolean isClear() {
            return g == known || Math.abs(g - known) >= CLEAR_DIFFERENCE;
        }
    }

    Optional<Question> question() {
        int stride = timeline.first.strides.of(step);
        return IntStream.rangeClosed(step, timeline.first.strides.last(stride))
                .mapToObj(timeline::step)
                .filter(each -> each.is(Label.COST) && each.values().asMap().get("known") != null)
                .map(Step::values)
                .map(values -> new Offer(values.get("next", Cell.class), values.number("g"), values.number("known")))
                .filter(Offer::isClear)
                .min(Comparator.comparing(Offer::outcome))
                // Most offers are dearer, so only some of those are asked about.
                .filter(offer -> offer.outcome() != Outcome.DEARER || stride % 3 == 2)
                .map(offer -> question(offer, timeline.first.strides.node(stride)));
    }

    private Question question(Offer offer, int current) {
        SearchHistory history = timeline.first;
        AskedMove move = new AskedMove(history, current, history.terrain.number(offer.next()));
        double before = history.g(current, step);
        Choice choice = new Choice(Stream.of(Outcome.values())
                .map(each -> Choice.Option.of(
                        text("ask.parent." + Names.of(each)), each == offer.outcome(), hint(each, offer.outcome())))
                .toList());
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

    private static Text hint(Outcome chosen, Outcome right) {
        if (chosen == Outcome.CHEAPER) {
            return text("ask.parent.hint.step");
        }
        return text(right == Outcome.CHEAPER ? "ask.parent.hint.first" : "ask.parent.hint.sum");
    }
}

package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTurn;
import glassroom.chapters.rain.puzzle.GardenGenerator;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Question;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Floods to predict. */
final class FloodExercises {
    private FloodExercises() {}

    /** A garden that is solved but for the last pipe that needed a turn. */
    static Setup problem(Dice dice) {
        GardenGenerator.Puzzle puzzle = GardenGenerator.generate(dice, GardenGenerator.SMALLEST);
        List<PipeTurn> turns = puzzle.plan().turnsLeft(puzzle.board());
        PipeTurn last = turns.get(turns.size() - 1);
        PipeBoard board = puzzle.plan().appliedTo(puzzle.board()).turned(last.cell(), -last.quarters());
        return Setup.DEFAULTS.with(FloodSettings.BOARD, board);
    }

    /** Which neighbour of the tile just taken gets wet first. There is no answer if the run is stopped on the way. */
    static Optional<Question> nextWet(Moment<FloodInput, FloodOutput> moment) {
        List<Step> ahead =
                moment.steps().subList(moment.index() + 1, moment.steps().size());
        List<Step> sides = ahead.stream()
                .takeWhile(step -> !step.is(Label.TAKE, Label.DONE))
                .toList();
        if (sides.size() == ahead.size()) {
            return Optional.empty();
        }
        List<Cell> wet = sides.stream()
                .filter(step -> step.is(Label.WET))
                .map(step -> step.values().get("next", Cell.class))
                .toList();
        Stream<Question.Answer> neighbours =
                sides.stream().filter(step -> step.is(Label.EDGE)).map(test -> neighbour(test, wet));
        Text reason = wet.isEmpty() ? Text.of("flood.ask.nowhere") : Text.of("flood.ask.somewhere", wet.get(0));
        Question.Answer none = new Question.Answer(Text.of("flood.ask.none"), null, wet.isEmpty(), reason);
        return Optional.of(new Question(
                Text.of("flood.ask", moment.step().values().get("tile", Cell.class)),
                Stream.concat(neighbours, Stream.of(none)).toList()));
    }

    private static Question.Answer neighbour(Step test, List<Cell> wet) {
        Cell next = EdgeTests.edge(test).next();
        int place = wet.indexOf(next);
        Text reason = FloodTopic.TOPIC.narrate(test);
        if (place > 0) {
            reason = Text.of("flood.ask.late", next, wet.get(0));
        } else if (place < 0 && EdgeTests.crossed(test)) {
            reason = Text.of("flood.ask.seen", next);
        }
        return new Question.Answer(Text.plain(next), next.box(1).grown(-0.08), place == 0, reason);
    }
}

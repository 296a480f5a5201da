package glassroom.chapters.rain.flood;

import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** At a flood's end: which pipe would water the dry plants if turned, or which one a watered garden could do without. */
record WhatIfQuestion(Moment<FloodInput, FloodOutput> moment) {
    /** Each pipe is tried with floods of its own, so a larger board is not asked about. */
    private static final int MOST_TILES = 49;

    private static final int WRONG_OPTIONS = 3;

    Optional<Question> ask() {
        if (board().tiles().size() > MOST_TILES || board().plants().isEmpty()) {
            return Optional.empty();
        }
        FloodedBoard flooded = FloodedBoard.of(moment.input(), moment.output());
        return flooded.watered() ? spare(flooded) : repair(flooded);
    }

    private Optional<Question> repair(FloodedBoard flooded) {
        List<Cell> pipes = pipes(cell ->
                flooded.isWet(cell) || TileEdge.around(cell).stream().anyMatch(edge -> flooded.isWet(edge.next())));
        return question(
                "repair",
                pipes,
                cell -> mended(cell).isPresent(),
                cell -> Text.of("flood.ask.repair.hint", flooded.isWet(cell)),
                cell -> Text.of(
                        "flood.ask.repair.why",
                        cell,
                        MaskBits.sides(board().mask(cell)),
                        MaskBits.sides(mended(cell).orElseThrow().mask(cell))));
    }

    private Optional<Question> spare(FloodedBoard flooded) {
        return question(
                "spare",
                pipes(flooded::isWet),
                cell -> flood(blocked(cell)).watered(),
                cell -> Text.of("flood.ask.spare.hint"),
                cell -> Text.of(
                        "flood.ask.spare.why", cell, flood(blocked(cell)).wet().size()));
    }

    /** The options are one right pipe and the wrong ones nearest to it, in reading order. */
    private Optional<Question> question(
            String id, List<Cell> pipes, Predicate<Cell> works, Function<Cell, Text> hint, Function<Cell, Text> why) {
        List<Cell> working = pipes.stream().filter(works).toList();
        if (working.isEmpty() || working.size() == pipes.size()) {
            return Optional.empty();
        }
        Cell right = working.get(0);
        Stream<Cell> wrong = pipes.stream()
                .filter(cell -> !working.contains(cell))
                .sorted(Comparator.comparingDouble(cell -> cell.centre(1).distanceTo(right.centre(1))))
                .limit(WRONG_OPTIONS);
        List<Choice.Option> options = Stream.concat(Stream.of(right), wrong)
                .sorted(Comparator.comparingInt(board()::index))
                .map(cell -> FloodDiagram.option(cell, cell.equals(right), hint.apply(cell)))
                .toList();
        return Optional.of(new Question(Level.REASON, Text.of("flood.ask." + id), new Choice(options), why.apply(right))
                .hiding(picture -> FloodDiagram.asking(moment, Optional.empty())));
    }

    /** The board with this pipe turned so that every plant gets wet, if any turn does that. */
    private Optional<PipeBoard> mended(Cell pipe) {
        return Stream.of(1, 2, 3)
                .map(quarters -> board().turned(pipe, quarters))
                .filter(turned -> flood(turned).watered())
                .findFirst();
    }

    private PipeBoard blocked(Cell pipe) {
        return board().with(pipe, new PipeTile(TileKind.R, 0));
    }

    private FloodOutput flood(PipeBoard board) {
        return moment.calls().answer(FloodTopic.TOPIC, new FloodInput(board));
    }

    private List<Cell> pipes(Predicate<Cell> wanted) {
        return board().cells().stream()
                .filter(cell -> board().tile(cell).kind().isPipe() && wanted.test(cell))
                .toList();
    }

    private PipeBoard board() {
        return moment.input().board();
    }
}

package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.algo.rain.Side;
import glassroom.algo.rain.WetTile;
import glassroom.chapters.rain.board.MaskBits;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.board.TileKind;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.lesson.quiz.Level;
import glassroom.lesson.quiz.NumberEntry;
import glassroom.lesson.quiz.Question;
import glassroom.math.Cell;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Where the water goes next, how far it has to go, and what an AND gives. */
record FloodQuestions(Moment<FloodInput, FloodOutput> moment) {
    /** Beyond this, finding a distance is only counting. */
    private static final int FARTHEST_ASKED = 12;

    List<Question> all() {
        if (moment.ghost().isPresent()) {
            return List.of();
        } else if (moment.isAt(Label.SOURCE) && moment.next().is(Label.TAKE)) {
            return distance().stream().toList();
        } else if (moment.isAt(Label.DONE)) {
            return new WhatIfQuestion(moment).ask().stream().toList();
        } else if (!moment.isAt(Label.TAKE)) {
            return List.of();
        }
        Cell tile = moment.step().values().get("tile", Cell.class);
        TileKind kind = board().tile(tile).kind();
        if (kind == TileKind.T) {
            return List.of(nextWet(tile), and(tile));
        }
        return kind.isPipe() ? List.of(nextWet(tile)) : List.of();
    }

    private Question nextWet(Cell tile) {
        List<Step> steps = stepsOfTile();
        List<Cell> wetted = steps.stream()
                .filter(step -> step.is(Label.WET))
                .map(step -> step.values().get("next", Cell.class))
                .toList();
        List<Choice.Option> options = new ArrayList<>();
        Text why = Text.of("flood.ask.next.nowhere", tile);
        for (Step test : steps.stream().filter(step -> step.is(Label.EDGE)).toList()) {
            TileEdge edge = EdgeTests.edge(test);
            boolean first = wetted.indexOf(edge.next()) == 0;
            Text hint = Text.of("flood.ask.next." + slip(test, wetted.contains(edge.next())));
            options.add(FloodDiagram.option(edge.next(), first, hint));
            if (first) {
                why = Text.of(
                        "flood.ask.next.why",
                        tile,
                        edge.side(),
                        edge.next(),
                        edge.side().opposite());
            }
        }
        options.add(Choice.Option.of(Text.of("flood.ask.next.none"), wetted.isEmpty(), Text.of("flood.ask.next.some")));
        return new Question(Level.READ, Text.of("flood.ask.next", tile), new Choice(options), why)
                .hiding(picture -> FloodDiagram.asking(moment, Optional.empty()));
    }

    /** Why a tested neighbour is not the next to get wet. */
    private static String slip(Step test, boolean getsWet) {
        if (EdgeTests.crossed(test)) {
            return getsWet ? "late" : "seen";
        }
        return test.values().number("out") == 0 ? "shut" : "blocked";
    }

    /** The tile's place picks the side, so that open and closed ones both come up. */
    private Question and(Cell tile) {
        int mask = board().mask(tile);
        Side side = TileEdge.around(tile).get((tile.x() + tile.y()) % 4).side();
        int out = mask & side.bit();
        NumberEntry entry = NumberEntry.whole(out, Text.of("flood.ask.and.hint"))
                .slip(mask + side.bit(), Text.of("flood.ask.and.sum"))
                .slip(mask | side.bit(), Text.of("flood.ask.and.or"))
                .slip(Integer.signum(out), Text.of("flood.ask.and.flag"));
        Text why = Text.of(
                "flood.ask.and.why",
                MaskBits.binary(mask),
                MaskBits.binary(side.bit()),
                MaskBits.binary(out),
                out,
                side,
                out != 0);
        return new Question(Level.WORK_OUT, Text.of("flood.ask.and", tile, mask, side, side.bit()), entry, why)
                .hiding(picture -> FloodDiagram.asking(moment, Optional.empty()));
    }

    /** Of the farthest plant that gets wet, or else the farthest tile. */
    private Optional<Question> distance() {
        return moment.output().wet().stream()
                .filter(wet -> wet.distance() >= 2 && wet.distance() <= FARTHEST_ASKED)
                .max(Comparator.comparing(
                                (WetTile wet) -> board().tile(wet.cell()).kind() == TileKind.P)
                        .thenComparing(WetTile::distance))
                .map(this::distanceOf);
    }

    private Question distanceOf(WetTile target) {
        Cell cell = target.cell();
        int direct = board().sources().stream()
                .mapToInt(source -> Math.abs(source.x() - cell.x()) + Math.abs(source.y() - cell.y()))
                .min()
                .orElseThrow();
        NumberEntry entry = NumberEntry.whole(target.distance(), Text.of("flood.ask.distance.hint"))
                .slip(target.distance() + 1, Text.of("flood.ask.distance.source"))
                .slip(target.distance() - 1, Text.of("flood.ask.distance.last"))
                .slip(direct, Text.of("flood.ask.distance.direct"));
        FloodedBoard flooded = FloodedBoard.of(moment.input(), moment.output());
        Cell before = flooded.inlet(cell).orElseThrow().of(cell);
        return new Question(
                        Level.WORK_OUT,
                        Text.of("flood.ask.distance", cell),
                        entry,
                        Text.of("flood.ask.distance.why", cell, before, target.distance() - 1, target.distance()))
                .hiding(picture -> FloodDiagram.asking(moment, Optional.of(cell)));
    }

    /** The steps that try the sides of the tile just taken. */
    private List<Step> stepsOfTile() {
        int end = moment.index() + 1;
        while (!moment.steps().get(end).is(Label.TAKE, Label.DONE)) {
            end++;
        }
        return moment.steps().subList(moment.index() + 1, end);
    }

    private PipeBoard board() {
        return moment.input().board();
    }
}

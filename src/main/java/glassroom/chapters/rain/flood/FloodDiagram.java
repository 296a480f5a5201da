package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.algo.rain.Side;
import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.lesson.Moment;
import glassroom.lesson.quiz.Choice;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.Comparator;
import java.util.Optional;

/** The board with the water so far, the current tile and the verdict on each of its edges. */
final class FloodDiagram {
    private static final Style WAITING = Style.line(Role.SECONDARY).width(2.5);
    private static final Style CURRENT = Style.tint(Role.FOCUS, 0.32).outlined(Role.FOCUS);
    private static final Style NEXT = Style.line(Role.RESULT).width(2.5).dashed();
    /** On a longer board, masks would crowd the distances. */
    private static final int LONGEST_WITH_MASKS = 7;

    private final Sketch sketch = new Sketch();
    private final Moment<FloodInput, FloodOutput> moment;
    private final double progress;
    private final PipeBoard board;
    private final FloodedBoard flooded;
    private final FloodProgress state;

    FloodDiagram(Moment<FloodInput, FloodOutput> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        board = moment.input().board();
        flooded = FloodedBoard.of(moment.input(), moment.output());
        state = moment.steps().isEmpty() ? FloodProgress.ended(flooded) : FloodProgress.after(moment.past());
    }

    /** The board and its water alone, for a question, which may be about a tile that is to be marked. */
    static Picture asking(Moment<FloodInput, FloodOutput> moment, Optional<Cell> marked) {
        FloodDiagram diagram = new FloodDiagram(moment, 1);
        diagram.garden(marked.or(diagram.state::current));
        return diagram.picture();
    }

    /** A tile as an option of a question. */
    static Choice.Option option(Cell cell, boolean right, Text hint) {
        return Choice.Option.of(Text.plain(cell), right, hint).at(cell.box(1).grown(-0.05));
    }

    Picture draw() {
        Optional<Step> test = shownTest();
        Optional<TileEdge> edge = test.map(EdgeTests::edge);
        Optional<Cell> current = state.current().or(() -> edge.map(TileEdge::tile));
        Optional<Cell> next = edge.map(TileEdge::next).filter(board::contains);
        garden(current);
        state.queue().stream()
                .distinct()
                .forEach(cell -> sketch.rect(cell.box(1).grown(-0.03), WAITING));
        next.ifPresent(cell -> sketch.rect(cell.box(1).grown(-0.03), NEXT));
        moment.ghost().ifPresent(right -> ghost(FloodedBoard.of(moment.input(), right)));
        verdicts(test);
        boolean masks = moment.setup().get(FloodSettings.SHOW_MASKS) && board.longestSide() <= LONGEST_WITH_MASKS;
        if (masks) {
            BoardSigns.masks(sketch, board);
        }

        Picture picture = picture().with(new FloodCard(moment, state.queue()).showing(test));
        picture = masks ? picture.key(Style.solid(Role.MUTED), Text.of("flood.key.mask")) : picture;
        picture = moment.ghost().isPresent() ? picture.key(Style.GHOST, Text.of("flood.key.ghost")) : picture;
        picture = state.queue().isEmpty() ? picture : picture.key(WAITING, Text.of("flood.key.queue"));
        picture = current.isPresent() ? picture.key(CURRENT, Text.of("flood.key.tile")) : picture;
        return next.isPresent() ? picture.key(NEXT, Text.of("flood.key.next")) : picture;
    }

    private void garden(Optional<Cell> focus) {
        TileArt.lawn(sketch, board, state.visited()::containsKey);
        focus.map(cell -> cell.box(1).grown(-0.02)).ifPresent(box -> {
            // Over the damp lawn, the yellow would look green.
            sketch.rect(box, Style.solid(Role.PAPER));
            sketch.rect(box, CURRENT);
        });
        board.cells().forEach(this::tile);
        sketch.numberCells(board.width(), board.height(), 1);
        sketch.detail((near, sight) ->
                state.visited().forEach((cell, distance) -> BoardSigns.distance(near, sight, cell, distance)));
    }

    private Picture picture() {
        Box view = bounds().grown(0.06);
        return Picture.of(sketch.panel(view).zoomableOver(view))
                .key(Style.tint(Role.COOL, 0.5), Text.of("flood.key.visited"));
    }

    /** The current edge test. At the end it is the one that left a plant dry, or else the last to wet a tile. */
    private Optional<Step> shownTest() {
        if (!moment.isAt(Label.DONE)) {
            return state.tests().stream().reduce((earlier, later) -> later);
        }

        Optional<TileEdge> deciding =
                flooded.dryPlants().stream().findFirst().map(this::nearestLeak).orElseGet(this::lastInlet);
        return deciding.flatMap(edge -> moment.steps().stream()
                .filter(step -> EdgeTests.isTestOf(step, edge))
                .findFirst());
    }

    private Optional<TileEdge> lastInlet() {
        return flooded.distances().keySet().stream()
                .reduce((earlier, later) -> later)
                .flatMap(last -> flooded.inlet(last).map(side -> new TileEdge(last, side).reversed()));
    }

    private Optional<TileEdge> nearestLeak(Cell plant) {
        return flooded.leaks().stream()
                .filter(leak -> board.contains(leak.next()))
                .min(Comparator.comparingDouble(leak -> leak.middle().distanceTo(plant.centre(1))))
                .or(() -> flooded.breakBefore(plant, Optional.empty()));
    }

    private void tile(Cell cell) {
        boolean wet = state.visited().containsKey(cell);
        boolean fresh = moment.isAt(Label.WET)
                && moment.step().values().get("next", Cell.class).equals(cell);
        double filled = fresh ? progress : wet ? 1 : 0;
        boolean ended = moment.isLast() && flooded.finished();
        double health = wet ? filled : ended ? -progress : 0;
        Optional<Side> inlet = fresh ? flooded.inlet(cell) : Optional.empty();
        TileArt.of(sketch, board, cell, 0).draw(board.tile(cell), inlet, filled, health);
    }

    private void ghost(FloodedBoard right) {
        for (Cell cell : right.distances().keySet()) {
            TileEdge.around(cell).stream()
                    .filter(edge -> !right.isWet(edge.next()))
                    .forEach(edge -> {
                        Vec half = edge.side().outward().perpendicular().times(0.5);
                        sketch.line(edge.middle().minus(half), edge.middle().plus(half), Style.GHOST.width(3));
                    });
        }
    }

    private void verdicts(Optional<Step> shown) {
        state.tests().stream().filter(test -> !shown.equals(Optional.of(test))).forEach(test -> verdict(test, 0.1));
        double growth = moment.isAt(Label.EDGE, Label.BORDER) ? progress : 1;
        shown.ifPresent(test -> verdict(test, 0.1 + 0.06 * growth));
    }

    /** At the border it stays inside the board, clear of the row and column numbers. */
    private void verdict(Step test, double radius) {
        Box mark = Box.around(EdgeTests.edge(test).middle(), 2 * radius, 2 * radius);
        BoardSigns.verdict(sketch, mark.keptIn(bounds()).centre(), radius, EdgeTests.crossed(test));
    }

    private Box bounds() {
        return new Box(0, 0, board.width(), board.height());
    }
}

package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Flood.Label;
import glassroom.algo.rain.Side;
import glassroom.chapters.rain.art.BoardSigns;
import glassroom.chapters.rain.art.TileArt;
import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.lesson.Moment;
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
    private static final Style CURRENT = Style.tint(Role.FOCUS, 0.5).outlined(Role.FOCUS);
    private static final Style NEXT = Style.line(Role.RESULT).width(2.5).dashed();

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

    Picture draw() {
        Optional<Step> test = shownTest();
        TileArt.lawn(sketch, board, state.visited()::containsKey);
        state.current().ifPresent(cell -> sketch.rect(cell.box(1).grown(-0.02), CURRENT));
        board.cells().forEach(this::tile);
        state.queue().stream()
                .distinct()
                .forEach(cell -> sketch.rect(cell.box(1).grown(-0.03), WAITING));
        test.map(step -> EdgeTests.edge(step).next())
                .filter(board::contains)
                .ifPresent(cell -> sketch.rect(cell.box(1).grown(-0.03), NEXT));
        moment.ghost().ifPresent(right -> ghost(FloodedBoard.of(moment.input(), right)));
        numbers();
        sketch.numberCells(board.width(), board.height(), 1);
        verdicts(test);
        Box view = new Box(0, 0, board.width(), board.height()).grown(0.18);

        Picture picture = Picture.of(sketch.panel(view).zoomableOver(view))
                .with(new FloodCard(moment, state).showing(test))
                .key(Style.tint(Role.COOL, 0.5), Text.of("flood.key.visited"))
                .key(WAITING, Text.of("flood.key.queue"))
                .key(CURRENT, Text.of("flood.key.tile"))
                .key(NEXT, Text.of("flood.key.next"));
        if (moment.setup().get(FloodSettings.SHOW_MASKS)) {
            picture = picture.key(Style.solid(Role.MUTED), Text.of("flood.key.mask"));
        }
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, Text.of("flood.key.ghost")) : picture;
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

    private void numbers() {
        if (moment.setup().get(FloodSettings.SHOW_MASKS)) {
            BoardSigns.masks(sketch, board);
        }
        sketch.detail((near, sight) ->
                state.visited().forEach((cell, distance) -> BoardSigns.distance(near, cell, distance, sight.scale())));
    }

    private void verdicts(Optional<Step> shown) {
        for (Step test : state.tests()) {
            BoardSigns.verdict(sketch, EdgeTests.edge(test).middle(), 0.1, EdgeTests.crossed(test));
        }
        double growth = moment.isAt(Label.EDGE, Label.BORDER) ? progress : 1;
        shown.ifPresent(test -> BoardSigns.verdict(
                sketch, EdgeTests.edge(test).middle(), 0.1 + 0.06 * growth, EdgeTests.crossed(test)));
    }
}

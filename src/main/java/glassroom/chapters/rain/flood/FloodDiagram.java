package glassroom.chapters.rain.flood;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Side;
import glassroom.chapters.rain.board.Edge;
import glassroom.chapters.rain.board.Signs;
import glassroom.chapters.rain.board.Spread;
import glassroom.chapters.rain.board.TileArt;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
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

/** The board with the water so far, the tile in hand and the verdict on each of its edges. */
final class FloodDiagram {
    private static final Style WAITING = Style.line(Role.SECONDARY).width(2.5);
    private static final Style CURRENT = Style.tint(Role.FOCUS, 0.5).outlined(Role.FOCUS);
    private static final Style NEXT = Style.line(Role.RESULT).width(2.5).dashed();

    private final Sketch sketch = new Sketch();
    private final Moment<Setup, Spread> moment;
    private final double progress;
    private final Board board;
    private final Front front;

    FloodDiagram(Moment<Setup, Spread> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        board = moment.output().board();
        front = Front.after(moment.past());
    }

    Picture draw() {
        Optional<Step> test = shownTest();
        TileArt.lawn(sketch, board, front.visited()::containsKey);
        front.current().ifPresent(cell -> sketch.rect(cell.box(1).grown(-0.02), CURRENT));
        board.cells().forEach(this::tile);
        front.queue().stream()
                .distinct()
                .forEach(cell -> sketch.rect(cell.box(1).grown(-0.03), WAITING));
        test.map(step -> Edge.testedAt(step).next())
                .filter(board::contains)
                .ifPresent(cell -> sketch.rect(cell.box(1).grown(-0.03), NEXT));
        moment.ghost().ifPresent(this::ghost);
        numbers();
        verdicts(test);
        Box view = new Box(0, 0, board.width(), board.height()).grown(0.18);

        Picture picture = Picture.of(sketch.panel(view).zoomableOver(view))
                .with(new FloodCard(moment, front).showing(test))
                .key(Style.tint(Role.COOL, 0.5), Text.of("flood.key.visited"))
                .key(WAITING, Text.of("flood.key.queue"))
                .key(CURRENT, Text.of("flood.key.tile"))
                .key(NEXT, Text.of("flood.key.next"));
        if (moment.setup().get(FloodSettings.SHOW_MASKS)) {
            picture = picture.key(Style.solid(Role.MUTED), Text.of("flood.key.mask"));
        }
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, Text.of("flood.key.ghost")) : picture;
    }

    /** The test in hand. At the end it is the one that left a plant dry, or else the last to wet a tile. */
    private Optional<Step> shownTest() {
        if (!moment.isAt("done")) {
            return front.tests().stream().reduce((earlier, later) -> later);
        }
        Spread spread = moment.output();
        Optional<Edge> telling = spread.watered()
                ? spread.distances().keySet().stream()
                        .reduce((earlier, later) -> later)
                        .flatMap(last -> spread.inlet(last).map(side -> new Edge(last, side).reversed()))
                : nearestLeak(spread, spread.dryPlants().get(0));
        return moment.steps().stream()
                .filter(step -> step.label().equals("edge") && telling.equals(Optional.of(Edge.testedAt(step))))
                .findFirst();
    }

    private Optional<Edge> nearestLeak(Spread spread, Cell plant) {
        return spread.leaks().stream()
                .filter(leak -> board.contains(leak.next()))
                .min(Comparator.comparingDouble(leak -> leak.middle().distanceTo(plant.centre(1))))
                .or(() -> spread.breakBefore(plant, Optional.empty()));
    }

    private void tile(Cell cell) {
        boolean wet = front.visited().containsKey(cell);
        boolean fresh = moment.isAt("wet")
                && moment.step().values().get("next", Cell.class).equals(cell);
        double filled = fresh ? progress : wet ? 1 : 0;
        double health = wet ? filled : moment.isAt("done") ? -progress : 0;
        Optional<Side> inlet = fresh ? moment.output().inlet(cell) : Optional.empty();
        TileArt.of(sketch, board, cell, 0).draw(board.tile(cell), inlet, filled, health);
    }

    private void ghost(Spread sound) {
        for (Cell cell : sound.distances().keySet()) {
            Edge.around(cell).stream().filter(edge -> !sound.isWet(edge.next())).forEach(edge -> {
                Vec half = edge.side().outward().perpendicular().times(0.5);
                sketch.line(edge.middle().minus(half), edge.middle().plus(half), Style.GHOST.width(3));
            });
        }
    }

    private void numbers() {
        if (moment.setup().get(FloodSettings.SHOW_MASKS)) {
            Signs.masks(sketch, board);
        }
        sketch.detail((near, sight) ->
                front.visited().forEach((cell, distance) -> Signs.distance(near, cell, distance, sight.scale())));
    }

    private void verdicts(Optional<Step> shown) {
        for (Step test : front.tests()) {
            Signs.verdict(sketch, Edge.testedAt(test).middle(), 0.1, Front.crossed(test));
        }
        double growth = moment.isAt("edge", "border") ? progress : 1;
        shown.ifPresent(
                test -> Signs.verdict(sketch, Edge.testedAt(test).middle(), 0.1 + 0.06 * growth, Front.crossed(test)));
    }
}

package glassroom.chapters.room.smooth;

import glassroom.algo.room.StringPulling;
import glassroom.lesson.settings.Setting;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** The parts that the steps, the ending and the questions draw on the map. */
final class SmoothFigure {
    static final Style PATH = Style.line(Role.COOL).width(2);
    static final Style STRING = Style.line(Role.RESULT).width(3.5);
    static final Style DROPPED = Style.solid(Role.PAPER).outlined(Role.MUTED).width(1);
    static final double BAND_OPACITY = 0.25;

    /** A map up to this many cells across is seen whole. */
    private static final int SMALL_SIDE = 12;

    private final SmoothInput input;
    private final Sketch sketch = new Sketch();

    SmoothFigure(SmoothInput input) {
        this.input = input;
        sketch.map(input.walls(), input.cellSize());
        sketch.numberCells(input.walls().width(), input.walls().height(), input.cellSize());
    }

    Sketch sketch() {
        return sketch;
    }

    void waiting(List<Vec> points) {
        Polylines.line(sketch, points, PATH);
        Polylines.dots(sketch, points, input.cellSize(), 4, Style.solid(Role.COOL));
    }

    void dropped(List<Vec> points) {
        Polylines.dots(sketch, points, input.cellSize(), 3.5, DROPPED);
    }

    void string(List<Vec> points) {
        Polylines.line(sketch, points, STRING);
        Polylines.dots(sketch, points, input.cellSize(), 6, Style.solid(Role.RESULT));
    }

    /** All that the body covers on its way. */
    void band(List<Vec> points, Role role) {
        if (input.radius() > 0) {
            Polylines.line(sketch, points, Style.band(role, 2 * input.radius()).faded(BAND_OPACITY));
        }
    }

    void body(Vec at, Role role) {
        sketch.circle(at, input.radius(), Style.line(role).width(2));
    }

    /** Outlines a wall, and measures its way to a line. */
    void gap(Vec from, Vec to, Cell wall, Role role) {
        Box box = wall.box(input.cellSize());
        sketch.rect(box, Style.tint(role, 0.45).outlined(role));
        double gap = input.gap(from, to, wall);
        if (gap > 0) {
            Vec spot = StringPulling.nearestSpot(from, to, box);
            Vec edge = box.nearest(spot);
            sketch.line(spot, edge, Style.line(Role.INK).width(2));
            sketch.dot(edge, 3, Style.solid(Role.INK));
            sketch.label(spot, Marks.toward(spot.minus(edge)), Text.formula("{0:1} px", gap), role);
        }
    }

    /** The enemy's body at the start, and the goal. Both can be dragged, and so can the body's rim. */
    void ends(boolean named) {
        double size = input.cellSize();
        List<Vec> path = input.path();
        Vec start = path.isEmpty() ? input.from().centre(size) : path.get(0);
        Vec goal = path.isEmpty() ? input.to().centre(size) : path.get(path.size() - 1);
        body(start, Role.SECONDARY);
        sketch.dot(goal, 10, Style.line(Role.INK).width(2));
        if (named) {
            sketch.label(
                    start, new Vec(0, input.radius()), Text.of("smooth.label.enemy", input.radius()), Role.SECONDARY);
            sketch.label(goal, new Vec(0, 0.25 * size), SmoothSettings.TO.title(), Role.INK);
        }
        handle(SmoothSettings.FROM, start);
        handle(SmoothSettings.TO, goal);
        sketch.add(Handle.knob(
                SmoothSettings.RADIUS.name(),
                SmoothSettings.RADIUS.title(),
                start.plus(0, -input.radius()),
                Role.SECONDARY,
                1));
    }

    private void handle(Setting<Cell> end, Vec at) {
        double size = input.cellSize();
        sketch.add(Handle.body(end.name(), end.title(), Box.around(at, 0.75 * size, 0.75 * size), size));
    }

    /** A small map is seen whole, and of a larger one the cells round some points. */
    Picture picture(List<Vec> inView) {
        double size = input.cellSize();
        Box map = input.walls().bounds(size);
        Box view = map;
        if (Math.max(input.walls().width(), input.walls().height()) > SMALL_SIDE && !inView.isEmpty()) {
            Box used = inView.stream()
                    .map(point -> Cell.at(point, size).box(size))
                    .reduce(Box::union)
                    .orElseThrow()
                    .grown(size);
            Box least = Box.around(used.centre(), 8 * size, 6 * size).keptIn(map);
            view = used.union(least).within(map);
        }
        return Picture.of(sketch.panel(view.grown(Math.max(0, input.radius() - 0.4 * size)))
                .zoomableOver(map));
    }

    static Picture keyed(Picture picture) {
        return picture.key(PATH, Text.of("smooth.key.path")).key(STRING, Text.of("smooth.key.string"));
    }
}

package glassroom.picture;

import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the shapes and handles of one panel. */
public final class Sketch {
    /** Sides for {@link #label} that give only a direction. */
    public static final LabelSide ABOVE = new LabelSide(-90, 0);

    public static final LabelSide BELOW = new LabelSide(90, 0);
    public static final LabelSide LEFT = new LabelSide(180, 0);
    public static final LabelSide RIGHT = new LabelSide(0, 0);

    /** The fill of a cell, by its weight. */
    public static final List<Style> MAP_PALETTE = IntStream.rangeClosed(Grid.WALL, Grid.HEAVIEST)
            .mapToObj(weight -> Style.tint(Role.WALL, weight == Grid.WALL ? 1 : (weight - Grid.FLOOR) * 0.05))
            .toList();

    private static final double DEGREES_PER_CHORD = 4;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Handle> handles = new ArrayList<>();

    /** The points of an arc that starts at one heading and sweeps clockwise, or back if the sweep is negative. */
    public static List<Vec> arcPoints(Vec centre, double radius, double from, double sweep) {
        int chords = Math.max(1, (int) Math.ceil(Math.min(Math.abs(sweep), 720) / DEGREES_PER_CHORD));
        return IntStream.rangeClosed(0, chords)
                .mapToObj(chord -> centre.plus(Vec.polar(from + sweep * chord / chords, radius)))
                .toList();
    }

    public void add(Shape shape) {
        shapes.add(shape);
    }

    public void add(Handle handle) {
        handles.add(handle);
    }

    public void line(Vec from, Vec to, Style style) {
        polyline(List.of(from, to), style);
    }

    public void polyline(List<Vec> points, Style style) {
        add(new Shape.Polyline(List.copyOf(points), false, style));
    }

    public void polygon(List<Vec> points, Style style) {
        add(new Shape.Polyline(List.copyOf(points), true, style));
    }

    public void arrow(Vec from, Vec to, Style style) {
        add(new Shape.Arrow(from, to, style));
    }

    public void circle(Vec centre, double radius, Style style) {
        add(new Shape.Circle(centre, radius, style));
    }

    public void dot(Vec at, double radiusPx, Style style) {
        add(new Shape.Dot(at, radiusPx, style));
    }

    public void rect(Box box, Style style) {
        rect(box, 0, style);
    }

    public void rect(Box box, double cornerRadius, Style style) {
        add(new Shape.Rect(box, cornerRadius, style));
    }

    public void arc(Vec centre, double radius, double from, double sweep, Style style) {
        polyline(arcPoints(centre, radius, from, sweep), style);
    }

    public void sector(Vec centre, double radius, double from, double sweep, Style style) {
        polygon(
                Stream.concat(Stream.of(centre), arcPoints(centre, radius, from, sweep).stream())
                        .toList(),
                style);
    }

    public void letters(Box box, Text text, Role role) {
        add(new Shape.Lettering(box, text, role, false));
    }

    public void boldLetters(Box box, Text text, Role role) {
        add(new Shape.Lettering(box, text, role, true));
    }

    /** Lettering in the least type, which is the same size on screen whatever the zoom. */
    public void note(Vec centre, Text text, Role role) {
        detail((near, sight) -> near.letters(sight.leastBox(centre, text), text, role));
    }

    /** Keeps every label off a thing that the step is about. Highlights in {@link Role#FOCUS} are kept clear anyway. */
    public void keepClear(Box area) {
        add(new Shape.KeepClear(area));
    }

    /** Numbers the columns and rows of a grid that begins at the origin. It has no effect inside a detail. */
    public void numberCells(int columns, int rows, double cellSize) {
        add(new Shape.CellNumbers(columns, rows, cellSize, false));
    }

    /** A label that begins just beyond an offset from its point. */
    public void label(Vec at, Vec offset, Text text, Role role) {
        label(at, LabelSide.beyond(offset), text, role);
    }

    public void label(Vec at, LabelSide side, Text text, Role role) {
        add(new Shape.Label(at, side, text, role));
    }

    /** Draws buttons or pickers, which only the window shows. */
    public void controls(Consumer<Sketch> drawing) {
        Sketch controls = new Sketch();
        drawing.accept(controls);
        add(new Shape.WindowOnly(List.copyOf(controls.shapes)));
        handles.addAll(controls.handles);
    }

    /** Draws more when the zoom and the pointer are known. */
    public void detail(BiConsumer<Sketch, Shape.Sight> drawing) {
        add(detailed(drawing));
    }

    /** The same drawing, as a shape. */
    public static Shape detailed(BiConsumer<Sketch, Shape.Sight> drawing) {
        return new Shape.Detail(sight -> {
            Sketch detail = new Sketch();
            drawing.accept(detail, sight);
            return detail.shapes;
        });
    }

    /** Squared paper with a line every {@code pitch} units, or at a multiple of that when they would crowd. */
    public void graphPaper(double pitch) {
        detail((paper, sight) -> {
            double shown = pitch;
            while (shown * sight.scale() < 12) {
                shown *= 5;
            }
            Box area = sight.visible();
            Style quiet = Style.line(Role.GUIDE).width(1).faded(0.5);
            for (double x = Math.ceil(area.x() / shown) * shown; x < area.right(); x += shown) {
                paper.line(new Vec(x, area.y()), new Vec(x, area.bottom()), quiet);
            }
            for (double y = Math.ceil(area.y() / shown) * shown; y < area.bottom(); y += shown) {
                paper.line(new Vec(area.x(), y), new Vec(area.right(), y), quiet);
            }
        });
    }

    /** A map's floor and walls, with heavier cells darker. */
    public void map(Grid grid, double cellSize) {
        add(new Shape.Cells(grid, cellSize, MAP_PALETTE, grid::weight));
    }

    public Panel panel(Box view) {
        return new Panel(Panel.WHOLE, view, null, List.copyOf(shapes), List.copyOf(handles));
    }
}

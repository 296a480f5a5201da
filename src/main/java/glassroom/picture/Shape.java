package glassroom.picture;

import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One thing to draw, in its panel's world units. Later shapes lie on top, and labels on top of all. */
public sealed interface Shape {
    record Polyline(List<Vec> points, boolean closed, Style style) implements Shape {}

    /** A line with a head at {@code to}. */
    record Arrow(Vec from, Vec to, Style style) implements Shape {}

    record Circle(Vec centre, double radius, Style style) implements Shape {}

    record Rect(Box box, double cornerRadius, Style style) implements Shape {}

    /** A mark of a fixed size on screen. */
    record Dot(Vec at, double radiusPx, Style style) implements Shape {}

    /** Text that is part of the drawing, centred in a box. It shrinks to fit, and is left out when too small to read. */
    record Lettering(Box box, Text text, Role role, boolean bold) implements Shape {}

    /**
     * Text on a small plate, which the label pass puts beside a point and clear of all other labels. Earlier labels get
     * the better places.
     */
    record Label(Vec at, LabelSide side, Text text, Role role) implements Shape {}

    /**
     * A whole grid of cells from the origin, drawn at a cost that depends on the screen and not on the grid.
     *
     * @param palette fills, which are laid over the floor colour
     * @param paletteIndex by column and row
     * @param map the map that the cells shade, if any. Its walls are first in the palette, and show however thin
     */
    record Cells(
            int columns,
            int rows,
            double cellSize,
            List<Style> palette,
            IntBinaryOperator paletteIndex,
            @Nullable Grid map)
            implements Shape {
        public Cells(int columns, int rows, double cellSize, List<Style> palette, IntBinaryOperator paletteIndex) {
            this(columns, rows, cellSize, palette, paletteIndex, null);
        }

        public Cells(Grid map, double cellSize, List<Style> palette, IntBinaryOperator paletteIndex) {
            this(map.width(), map.height(), cellSize, palette, paletteIndex, map);
        }
    }

    /** Thousands of discs, drawn as one image. The source must give the same discs each time. */
    record Discs(List<Kind> kinds, Consumer<Sink> source) implements Shape {
        public record Kind(double radius, Role role) {}

        public interface Sink {
            void disc(double x, double y, int kind);
        }
    }

    /** An unseen area that stands for something. It becomes a button when a question has an answer of that name. */
    record Place(Text name, Box area) implements Shape {}

    /** A handle whose area is known only when the panel is painted. */
    record Control(Handle handle) implements Shape {}

    /** Shapes that depend on the zoom or the pointer, made when the panel is painted. */
    record Detail(Function<Sight, List<Shape>> shapes) implements Shape {}

    /**
     * What a panel shows at the moment.
     *
     * @param scale pixels per world unit
     * @param pointer where the mouse hovers, if it is over the panel
     * @param em the size of the window's type, in world units
     */
    record Sight(Box visible, double scale, @Nullable Vec pointer, double em) {}
}

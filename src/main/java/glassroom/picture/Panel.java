package glassroom.picture;

import glassroom.math.Box;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One drawing with its own world coordinates.
 *
 * @param frame its share of the picture, within the unit square
 * @param view what matters now, which is scaled to fit the frame
 * @param extent all that there is, if the user may pan and zoom over it
 */
public record Panel(Box frame, Box view, @Nullable Box extent, List<Shape> shapes, List<Handle> handles) {
    public static final Box WHOLE = new Box(0, 0, 1, 1);

    public Panel framed(Box newFrame) {
        return new Panel(newFrame, view, extent, shapes, handles);
    }

    /** With a sketch's shapes and handles in place of its own. */
    public Panel drawing(Sketch sketch) {
        Panel drawn = sketch.panel(view);
        return new Panel(frame, view, extent, drawn.shapes, drawn.handles);
    }

    public Panel viewing(Box newView) {
        return new Panel(frame, newView, extent, shapes, handles);
    }

    /** As controls, such as a row of pickers, which only the window shows. */
    public Panel asControls() {
        List<Shape> marked = Stream.concat(shapes.stream(), Stream.of(new Shape.WindowOnly()))
                .toList();
        return new Panel(frame, view, extent, marked, handles);
    }

    public boolean isControls() {
        return shapes.stream().anyMatch(Shape.WindowOnly.class::isInstance);
    }

    public Panel zoomableOver(Box newExtent) {
        return new Panel(frame, view, newExtent, shapes, handles);
    }
}

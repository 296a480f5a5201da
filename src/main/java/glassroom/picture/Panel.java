package glassroom.picture;

import glassroom.math.Box;
import java.util.List;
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
        return new Panel(frame, view, extent, List.of(new Shape.WindowOnly(shapes)), handles);
    }

    public boolean isControls() {
        return !shapes.isEmpty() && shapes.stream().allMatch(Shape.WindowOnly.class::isInstance);
    }

    /** With no buttons or pickers among its shapes. */
    Panel withoutControls() {
        List<Handle> kept = handles.stream()
                .filter(handle -> handle.kind() != Handle.Kind.BUTTON)
                .toList();
        return new Panel(frame, view, extent, withoutControls(shapes), kept);
    }

    private static List<Shape> withoutControls(List<Shape> shapes) {
        return shapes.stream()
                .filter(shape -> !(shape instanceof Shape.WindowOnly))
                .map(shape -> shape instanceof Shape.Detail detail
                        ? new Shape.Detail(detail.shapes().andThen(Panel::withoutControls))
                        : shape)
                .toList();
    }

    public Panel zoomableOver(Box newExtent) {
        return new Panel(frame, view, newExtent, shapes, handles);
    }
}

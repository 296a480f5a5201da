package glassroom.ui;

import glassroom.lesson.input.Gesture;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Layout.Grip;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse over a picture into drags, presses, strokes, pans and zooms. */
final class Pointer {
    private static final double ZOOM_PER_SCROLLED_PIXEL = 1.005;

    private final PictureView view;
    private final Hand hand;
    private @Nullable Vec hover;
    private @Nullable Grip grabbed;

    /** What moving the mouse does while a button is down, given the screen points that it moves from and to. */
    private @Nullable BiConsumer<Vec, Vec> held;

    Pointer(PictureView view, Hand hand) {
        this.view = view;
        this.hand = hand;
        view.setOnMouseMoved(event -> hoverAt(point(event)));
        view.setOnMouseExited(event -> hoverAt(held == null ? null : hover));
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(event -> {
            if (held != null && hover != null) {
                held.accept(hover, point(event));
            }
            hover = point(event);
        });
        view.setOnMouseReleased(event -> {
            held = null;
            grabbed = null;
            hand.letGo();
            hoverAt(point(event));
        });
        view.setOnScroll(event -> {
            Vec at = new Vec(event.getX(), event.getY());
            double factor = Math.pow(ZOOM_PER_SCROLLED_PIXEL, event.getDeltaY());
            zoomable(
                    at,
                    (viewport, extent) -> view.moveCamera(
                            camera -> camera.zoom(viewport.visible(), extent, viewport.toWorld(at), factor)));
        });
    }

    boolean isHeld() {
        return held != null;
    }

    @Nullable
    Vec hover() {
        return held == null ? hover : null;
    }

    /** The handle that is held, or else the nearest under the pointer. */
    Optional<Grip> grip() {
        Vec at = hover;
        if (held != null || at == null) {
            return Optional.ofNullable(grabbed);
        }
        // Of two at the same place, the one that was drawn last is on top.
        return view.painted().grips().stream()
                .filter(grip -> grip.area().contains(at))
                .reduce((under, over) -> under.area().centre().distanceTo(at)
                                < over.area().centre().distanceTo(at)
                        ? under
                        : over);
    }

    private void hoverAt(@Nullable Vec at) {
        hover = at;
        view.setCursor(grip().map(grip -> grip.handle().kind() == Handle.Kind.BUTTON ? Cursor.HAND : Cursor.OPEN_HAND)
                .orElse(Cursor.DEFAULT));
        view.repaint();
    }

    private void press(MouseEvent event) {
        Vec at = point(event);
        hover = at;
        view.requestFocus();
        Optional<Grip> grip = grip().filter(any -> event.getButton() == MouseButton.PRIMARY);
        if (event.getButton() == MouseButton.MIDDLE || event.isShortcutDown()) {
            held = (from, to) -> zoomable(
                    at,
                    (viewport, extent) -> view.moveCamera(camera -> camera.pan(
                            viewport.visible(), extent, from.minus(to).times(1 / viewport.scale()))));
        } else if (grip.isPresent()) {
            grab(grip.get(), at);
        } else if (!view.painted().viewports().isEmpty()) {
            paint(view.painted().viewports().get(0), at, event.getButton() == MouseButton.SECONDARY);
        }
    }

    private void grab(Grip grip, Vec at) {
        Handle handle = grip.handle();
        if (handle.kind() == Handle.Kind.BUTTON) {
            hand.touch(new Gesture.Action(handle.id()));
            return;
        }
        Viewport viewport = grip.viewport();
        Vec offset = handle.area().centre().minus(viewport.toWorld(at));
        grabbed = grip;
        held = (from, to) -> hand.touch(new Gesture.Drag(
                handle.id(), viewport.toWorld(viewport.screen().nearest(to)).plus(offset)));
        view.setCursor(Cursor.CLOSED_HAND);
    }

    private void paint(Viewport viewport, Vec at, boolean secondary) {
        if (viewport.screen().contains(at)) {
            Gesture.Press press = new Gesture.Press(hand.tool(), viewport.toWorld(at), secondary);
            UnaryOperator<Vec> world =
                    point -> viewport.toWorld(viewport.screen().nearest(point));
            held = (from, to) -> hand.touch(new Gesture.Stroke(press, world.apply(from), world.apply(to)));
            hand.touch(press);
        }
    }

    /** Acts on the panel at a screen point, if it can be panned and zoomed. */
    private void zoomable(Vec at, BiConsumer<Viewport, Box> action) {
        List<Viewport> viewports = view.painted().viewports();
        for (int i = 0; i < viewports.size(); i++) {
            Box extent = view.picture().panels().get(i).extent();
            if (extent != null && viewports.get(i).screen().contains(at)) {
                action.accept(viewports.get(i), extent);
            }
        }
    }

    private static Vec point(MouseEvent event) {
        return new Vec(event.getX(), event.getY());
    }
}

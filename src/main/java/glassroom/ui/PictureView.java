package glassroom.ui;

import glassroom.math.Box;
import glassroom.picture.Picture;
import glassroom.picture.paint.Layout;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows a picture on a canvas, repainting only when something has changed, and lets the user work it. */
final class PictureView extends Region {
    private final Shell shell;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private final Painter painter = new Painter(surface);
    private final Camera camera = new Camera();
    private final HandleLayer handles;
    private final Pointer pointer;
    private final IconButton fit = new IconButton();
    private Supplier<Picture> source = Picture::of;
    private Picture picture = Picture.of();
    private Layout layout = new Layout(List.of(), List.of(), List.of());
    private @Nullable RenderOptions look;
    private boolean stale = true;

    PictureView(Shell shell, Hand hand) {
        this.shell = shell;
        handles = new HandleLayer(shell, this, hand);
        pointer = new Pointer(this, hand);
        fit.setIcon("crosshair");
        fit.setName(shell.say("app.picture.fit"));
        fit.getStyleClass().remove("flat");
        fit.setVisible(false);
        fit.setOnAction(pressed -> moveCamera(Camera::release));
        getChildren().addAll(canvas, handles, fit);
        getStyleClass().add("picture");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        setMinSize(160, 100);
        setPrefSize(160, 100);
    }

    /** The picture is made only if it comes to be painted. */
    void show(Supplier<Picture> newSource) {
        source = newSource;
        stale = true;
    }

    /** Called once a frame. */
    void refresh() {
        if (getScene() == null
                || canvas.getWidth() < 1
                || !(stale || !shell.look().equals(look))) {
            return;
        }
        stale = false;
        look = shell.look();
        picture = source.get();
        // The view holds still under a drag, or the dragged thing would run away from the pointer.
        double easing = shell.preferences().reducedMotion ? Double.POSITIVE_INFINITY : shell.frameSeconds();
        Picture aimed = camera.aim(picture, pointer.isHeld() ? 0 : easing);
        surface.beginFrame();
        layout = painter.paint(aimed, new Box(0, 0, canvas.getWidth(), canvas.getHeight()), look, pointer.hover());
        handles.update(layout, pointer.grip());
        fit.setVisible(camera.isChosen());
        if (!camera.isSettled() && !pointer.isHeld()) {
            repaint();
        }
    }

    void repaint() {
        stale = true;
        shell.changed();
    }

    Picture picture() {
        return picture;
    }

    /** Where things were last painted. */
    Layout painted() {
        return layout;
    }

    void forgetCamera() {
        moveCamera(Camera::forget);
    }

    void moveCamera(Consumer<Camera> move) {
        move.accept(camera);
        repaint();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != Math.floor(getWidth()) || canvas.getHeight() != Math.floor(getHeight())) {
            canvas.setWidth(Math.floor(getWidth()));
            canvas.setHeight(Math.floor(getHeight()));
            repaint();
        }
        fit.autosize();
        fit.relocate(14, 14);
    }
}

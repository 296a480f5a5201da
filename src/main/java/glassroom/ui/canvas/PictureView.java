package glassroom.ui.canvas;

import glassroom.interaction.GestureSink;
import glassroom.interaction.HandleKeys;
import glassroom.interaction.InteractivePicture;
import glassroom.interaction.Pointer;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Picture;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.picture.paint.Surface;
import glassroom.ui.controls.Appearance;
import glassroom.ui.controls.FrameLoop;
import glassroom.ui.controls.IconButton;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.event.EventType;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** Shows an interactive picture on a canvas, and passes it the mouse. */
public final class PictureView extends Region {
    private final Appearance appearance;
    private final FrameLoop frameLoop;
    private final Canvas canvas = new Canvas();
    private final CanvasSurface surface = new CanvasSurface(canvas);
    private final Painter painter = new Painter(surface);
    private final InteractivePicture picture;
    private final HandleLayer handles;
    private final IconButton fit = new IconButton();
    private BiConsumer<Surface, RenderOptions> overlay = (painted, look) -> {};

    public PictureView(Appearance appearance, FrameLoop frameLoop, GestureSink gestures) {
        this.appearance = appearance;
        this.frameLoop = frameLoop;
        picture = new InteractivePicture(gestures, frameLoop::changed);
        handles = new HandleLayer(appearance, new HandleKeys(picture, gestures));
        fit.setIcon("crosshair");
        fit.setName(appearance.say("app.picture.fit"));
        fit.getStyleClass().remove("flat");
        fit.setVisible(false);
        fit.setOnAction(pressed -> picture.fit());
        getChildren().addAll(canvas, handles, fit);
        getStyleClass().add("picture");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        setMinSize(160, 100);
        setPrefSize(160, 100);
        addEventHandler(MouseEvent.ANY, this::passOn);
        setOnScroll(event -> picture.pointer().scroll(new Vec(event.getX(), event.getY()), event.getDeltaY()));
    }

    /** The picture is made only if it comes to be painted. */
    public void show(Supplier<Picture> source) {
        picture.show(source);
    }

    /** Draws on top of the picture each time that it has been painted. */
    public void setOverlay(BiConsumer<Surface, RenderOptions> drawing) {
        overlay = drawing;
    }

    /** Called once a frame. */
    public void refresh() {
        RenderOptions options = appearance.pictureOptions();
        if (getScene() == null || canvas.getWidth() < 1 || !picture.needsPainting(options)) {
            return;
        }
        surface.beginFrame();
        picture.paint(
                painter,
                new Box(0, 0, canvas.getWidth(), canvas.getHeight()),
                options,
                appearance.preferences().reducedMotion ? Double.POSITIVE_INFINITY : frameLoop.frameSeconds());
        overlay.accept(surface, options);
        handles.update(picture.layout(), picture.pointer().grip());
        fit.setVisible(picture.isViewChosen());
    }

    public InteractivePicture picture() {
        return picture;
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != Math.floor(getWidth()) || canvas.getHeight() != Math.floor(getHeight())) {
            canvas.setWidth(Math.floor(getWidth()));
            canvas.setHeight(Math.floor(getHeight()));
            picture.repaint();
        }
        fit.autosize();
        fit.relocate(14, 14);
    }

    private void passOn(MouseEvent event) {
        Pointer pointer = picture.pointer();
        Vec at = new Vec(event.getX(), event.getY());
        EventType<? extends MouseEvent> type = event.getEventType();
        if (type.equals(MouseEvent.MOUSE_MOVED) || type.equals(MouseEvent.MOUSE_DRAGGED)) {
            pointer.moveTo(at);
        } else if (type.equals(MouseEvent.MOUSE_PRESSED)) {
            requestFocus();
            pointer.press(at, button(event));
        } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
            pointer.release(at);
        } else if (type.equals(MouseEvent.MOUSE_EXITED)) {
            pointer.leave();
        }
        setCursor(
                switch (pointer.cursor()) {
                    case PLAIN -> Cursor.DEFAULT;
                    case OVER_BUTTON -> Cursor.HAND;
                    case OVER_HANDLE -> Cursor.OPEN_HAND;
                    case DRAGGING -> Cursor.CLOSED_HAND;
                });
    }

    private static Pointer.Button button(MouseEvent event) {
        if (event.getButton() == MouseButton.MIDDLE || event.isShortcutDown()) {
            return Pointer.Button.PAN;
        }
        return event.getButton() == MouseButton.SECONDARY ? Pointer.Button.SECONDARY : Pointer.Button.PRIMARY;
    }
}

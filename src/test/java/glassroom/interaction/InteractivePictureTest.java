package glassroom.interaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.files.ImageSurface;
import glassroom.lesson.input.Gesture;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Theme;
import glassroom.picture.Viewport;
import glassroom.picture.paint.Painter;
import glassroom.picture.paint.RenderOptions;
import glassroom.text.Language;
import glassroom.text.Text;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The pointer and the keys work a picture with no toolkit, and send the same gestures. */
class InteractivePictureTest implements GestureSink {
    private static final Box WORLD = new Box(0, 0, 100, 100);
    private static final Handle KNOB = Handle.knob("knob", Text.NONE, new Vec(50, 50), Role.PRIMARY, 2);

    private final List<Gesture> sent = new ArrayList<>();
    private final InteractivePicture view = new InteractivePicture(this, () -> {});

    @Override
    public String tool() {
        return "wall";
    }

    @Override
    public void touch(Gesture gesture) {
        sent.add(gesture);
    }

    @Override
    public void letGo() {}

    @BeforeEach
    void showAKnob() {
        view.show(() -> Picture.of(new Panel(new Box(0, 0, 1, 1), WORLD, WORLD, List.of(), List.of(KNOB))));
        paint();
    }

    @Test
    void aDragKeepsItsGrabOffsetAndAnArrowKeyDoesTheSame() {
        view.pointer().press(screen(51, 50), Pointer.Button.PRIMARY);
        assertThat(view.pointer().cursor()).isEqualTo(Pointer.Cursor.DRAGGING);
        view.pointer().moveTo(screen(61, 50));
        new HandleKeys(view, this).nudge(KNOB, new Vec(1, 0), true);

        assertThat(sent)
                .containsExactly(new Gesture.Drag("knob", new Vec(60, 50)), new Gesture.Drag("knob", new Vec(60, 50)));
    }

    @Test
    void offTheHandlesAPressBecomesAStrokeUntilItIsReleased() {
        view.pointer().press(screen(10, 10), Pointer.Button.SECONDARY);
        view.pointer().moveTo(screen(20, 10));
        view.pointer().release(screen(20, 10));
        view.pointer().moveTo(screen(30, 10));

        Gesture.Press press = new Gesture.Press("wall", new Vec(10, 10), true);
        assertThat(sent).containsExactly(press, new Gesture.Stroke(press, new Vec(10, 10), new Vec(20, 10)));
    }

    @Test
    void zoomingKeepsThePointUnderThePointerAndFitGoesBack() {
        Vec before = screen(30, 40);
        view.pointer().scroll(before, 200);
        paint();
        assertThat(viewport().visible().width()).isLessThan(60);
        assertThat(screen(30, 40).distanceTo(before)).isLessThan(1e-6);

        view.fit();
        paint();
        assertThat(viewport().visible().width()).isCloseTo(100, within(1e-6));
    }

    /** Four pixels to a unit, inside the painter's margin. */
    private void paint() {
        view.paint(
                new Painter(new ImageSurface(new BufferedImage(416, 416, BufferedImage.TYPE_INT_RGB))),
                new Box(0, 0, 416, 416),
                new RenderOptions(Theme.LIGHT, Language.EN, RenderOptions.USUAL_EM),
                Double.POSITIVE_INFINITY);
    }

    private Viewport viewport() {
        return view.layout().viewports().get(0);
    }

    private Vec screen(double x, double y) {
        return viewport().toScreen(new Vec(x, y));
    }
}

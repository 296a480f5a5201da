package glassroom.chapters.room.figures;

import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.text.Text;
import java.util.function.Consumer;

/** A panel measured in screen pixels from its top left, for charts that stretch to fill whatever room they get. */
public record Sheet(Sketch sketch, Shape.Sight sight) {
    /** A panel that is drawn when its size is known. */
    public static Panel panel(Box frame, Consumer<Sheet> drawing) {
        Sketch sketch = new Sketch();
        sketch.detail((detail, sight) -> drawing.accept(new Sheet(detail, sight)));
        return sketch.panel(Panel.WHOLE).framed(frame);
    }

    public double width() {
        return sight.visible().width() * sight.scale();
    }

    public double height() {
        return sight.visible().height() * sight.scale();
    }

    /** The window's type size. */
    public double em() {
        return Numbers.rint(sight.em() * sight.scale());
    }

    /** The world point at a pixel. */
    public Vec at(double x, double y) {
        return sight.visible().corner().plus(x / sight.scale(), y / sight.scale());
    }

    public Box box(Box pixels) {
        return Box.holding(at(pixels.x(), pixels.y()), at(pixels.right(), pixels.bottom()));
    }

    /** One line of type, centred on a pixel and at most so wide. */
    public void write(double x, double y, double widest, Text text, Role role, boolean bold) {
        sketch.add(new Shape.Lettering(box(Box.around(new Vec(x, y), widest, em() + 0.5)), text, role, bold));
    }
}

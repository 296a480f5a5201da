package glassroom.chapters.room.vectors;

import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.check.Differences;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** What every drawing of the topic is made of: the paper, arrows from the origin, and right triangles. */
final class VectorPlane {
    static final double ARROW_PX = 4;

    private static final double SHORTEST_NAMED_EM = 2.5;

    final Sketch sketch = new Sketch();
    final Box view;

    VectorPlane(Box view) {
        this.view = view;
        GraphPaper.draw(sketch, view);
    }

    /** For a question: close on a figure, the origin and some points. */
    static VectorPlane holding(Box figure, Vec... points) {
        return new VectorPlane(VectorsFraming.closeOn(figure.union(Box.holding(Vec.ZERO, points))));
    }

    VectorPlane arrow(String name, Vec tip, Role role) {
        Marks.arrowToKnob(sketch, Vec.ZERO, tip, Style.line(role).width(ARROW_PX));
        return named(name, tip, role);
    }

    /** A vector that stands for a place. */
    VectorPlane point(String name, Vec at, Role role) {
        sketch.dot(at, 5, Style.solid(role));
        return named(name, at, role);
    }

    void knob(Setting<Vec> setting, Setup setup, Role role) {
        sketch.add(Handle.knob(setting.name(), setting.title(), setup.get(setting), role, VectorsFraming.pitch(setup)));
    }

    /** The right triangle under a slanted line, unless it is a mere sliver. */
    void triangle(Vec from, Vec to, Role role) {
        Box legs = Box.holding(from, to);
        if (Math.min(legs.width(), legs.height()) > view.height() / 50) {
            Vec corner = new Vec(to.x(), from.y());
            sketch.polygon(List.of(from, corner, to), Style.tint(role, 0.12));
            sketch.polyline(List.of(from, corner, to), Style.line(role).dashed());
            Marks.rightAngle(sketch, from, corner, to);
            measure(from, corner, to, Text.formula("x = {0}", SumFormat.of(to.x() - from.x())), role);
            measure(corner, to, from, Text.formula("y = {0}", SumFormat.of(to.y() - from.y())), role);
        }
    }

    /** Names a line, unless it is so short on screen that the name would only be in the way. */
    void measure(Vec from, Vec to, Vec awayFrom, Text name, Role role) {
        sketch.detail((named, sight) -> {
            if (from.distanceTo(to) >= SHORTEST_NAMED_EM * sight.em()) {
                Marks.measure(named, from, to, awayFrom, name, role);
            }
        });
    }

    Picture picture() {
        return Picture.of(sketch.panel(view));
    }

    /** Whether a length that some code gave is a number, and no longer than anything that the settings can lead to. */
    static boolean isDrawable(double length) {
        return Math.abs(length) <= 4 * Type.FARTHEST;
    }

    /** A label with a figure, and with the right one if that is another. */
    static Text figure(String label, double answer, double right) {
        Text name = Text.of(label, SumFormat.of(answer));
        return Differences.near(answer, right) ? name : corrected(name, SumFormat.of(right));
    }

    static Text corrected(Text name, String right) {
        return Text.of("vectors.label.corrected", name, right);
    }

    static boolean isSlanted(Vec vector) {
        return vector.x() != 0 && vector.y() != 0;
    }

    private VectorPlane named(String name, Vec at, Role role) {
        sketch.label(at, Marks.toward(at), Text.formula("{0} = {1}", name, SumFormat.of(at)), role);
        return this;
    }
}

package glassroom.chapters.bullets.bounce;

import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Topic;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.List;

/** The wall and the arrows that meet at it, for the diagram and its questions. The bullet touches it at the origin. */
record BounceFigures(Sketch sketch, Box view) {
    private static final Topic<?, ?> BOUNCE = BounceTopic.TOPIC;

    /** Everything behind the line across the normal. A zero normal has no wall. */
    void wall(Vec normal) {
        if (!normal.isZero()) {
            Vec deep = normal.normalized().times(-4 * reach());
            Vec end = deep.perpendicular();
            Vec start = end.times(-1);
            sketch.polygon(List.of(start, end, end.plus(deep), start.plus(deep)), Style.tint(Role.WALL, 0.16));
            sketch.line(start, end, Style.line(Role.WALL));
        }
    }

    void wallName(Vec normal) {
        if (!normal.isZero()) {
            Vec inward = normal.normalized().times(-1);
            sketch.label(
                    inward.times(0.14 * view.height()), Marks.toward(inward), BOUNCE.text("label.wall"), Role.MUTED);
        }
    }

    /** The bullet at the wall, and the move that brought it there. */
    void arrival(Vec velocity, Vec labelSide) {
        Vec tail = velocity.times(-1);
        sketch.dot(
                Vec.ZERO,
                7,
                Style.tint(Role.SECONDARY, 0.45).outlined(Role.SECONDARY).width(1));
        sketch.arrow(tail, Vec.ZERO, Style.line(Role.SECONDARY).width(3));
        sketch.label(
                tail, Marks.toward(labelSide), BOUNCE.text("label.velocity", Figures.of(velocity)), Role.SECONDARY);
    }

    /** A vector from the origin, cut short where it is far out of view. Other code may give any numbers. */
    Vec drawable(Vec vector) {
        double largest = Math.max(Math.abs(vector.x()), Math.abs(vector.y()));
        if (!vector.isFinite()) {
            return Vec.ZERO;
        }
        return largest > reach() ? vector.times(reach() / largest) : vector;
    }

    /** No point of the view is farther than this from the origin. */
    private double reach() {
        return view.centre().length() + view.width();
    }
}

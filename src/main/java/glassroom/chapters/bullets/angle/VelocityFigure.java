package glassroom.chapters.bullets.angle;

import glassroom.lesson.settings.Type;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.Optional;

/**
 * A bullet's move in one tick, with the unit circle drawn to the same scale.
 *
 * @param right the right velocity, where the code's answer is wrong
 * @param grown how far the arrow has grown from length 1 to its own, from 0 to 1
 */
record VelocityFigure(Vec velocity, Optional<Vec> right, double grown) {
    /** Other code may give any velocity, and one beyond this is only written. */
    private static final double LONGEST = 2.0 * Type.FARTHEST;

    Panel panel() {
        Sketch sketch = new Sketch();
        boolean drawable = velocity.length() <= LONGEST;
        Vec end = drawable ? velocity : Vec.ZERO;
        sketch.graphPaper(1);
        sketch.circle(Vec.ZERO, 1, Style.solid(Role.FLOOR).outlined(Role.MUTED).width(1.5));
        right.ifPresent(ghost -> sketch.arrow(Vec.ZERO, ghost, Style.GHOST));
        Vec tip = end.normalized().toward(end, grown);
        if (drawable) {
            legs(sketch, tip);
            sketch.arrow(Vec.ZERO, tip, Style.line(Role.SECONDARY).width(4));
        }
        sketch.dot(Vec.ZERO, 4, Style.solid(Role.INK));
        Text name = drawable ? AngleTopic.TOPIC.text("label.velocity") : Text.plain(velocity);
        sketch.label(end.times(0.6), Marks.toward(new Vec(-end.x(), end.y())), name, Role.SECONDARY);
        Box things = Box.holding(new Vec(-1, -1), new Vec(1, 1), end, right.orElse(end));
        // The margin is for the number beside the upright leg.
        double margin = 0.3 * Math.max(things.width(), things.height());
        return sketch.panel(things.grown(margin / 3).union(Box.holding(end.plus(Math.copySign(margin, end.x()), 0))));
    }

    private void legs(Sketch sketch, Vec tip) {
        Vec corner = new Vec(tip.x(), 0);
        sketch.line(Vec.ZERO, corner, Style.line(Role.GOOD).width(3));
        sketch.line(corner, tip, Style.line(Role.BAD).width(3));
        Marks.rightAngle(sketch, Vec.ZERO, corner, tip);
        Marks.measure(sketch, Vec.ZERO, corner, tip, Text.plain(velocity.x()), Role.GOOD);
        Marks.measure(sketch, corner, tip, Vec.ZERO, Text.plain(velocity.y()), Role.BAD);
    }
}

package glassroom.chapters.bullets.aim;

import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** A circle round the emitter that stands for length 1, with a heading's cosine and sine as the legs of a triangle. */
record UnitCircle(Sketch sketch, Vec centre, double radius) {
    void draw(Vec unit, double grown) {
        Vec corner = centre.plus(radius * unit.x(), 0);
        Vec tip = centre.plus(unit.times(radius));
        sketch.circle(centre, radius, Style.line(Role.MUTED).width(1.5).dashed());
        Marks.segment(
                sketch,
                centre,
                centre.toward(corner, grown),
                Style.line(Role.GOOD).width(3),
                true);
        Marks.segment(
                sketch, corner, corner.toward(tip, grown), Style.line(Role.BAD).width(3), true);
        Marks.rightAngle(sketch, centre, corner, tip);
        sketch.arrow(centre, tip, Style.line(Role.RESULT).width(2.5));
        Marks.measure(sketch, centre, corner, tip, Text.formula("cos = {0}", unit.x()), Role.GOOD);
        Marks.measure(sketch, corner, tip, centre, Text.formula("sin = {0}", unit.y()), Role.BAD);
        Marks.measure(sketch, centre, tip, corner, Text.plain(1), Role.RESULT);
    }
}

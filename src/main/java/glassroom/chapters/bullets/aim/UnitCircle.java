package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Shot;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** A heading on the circle of radius 1, with its cosine and sine as the legs of a right triangle. */
final class UnitCircle {
    private static final double HALF_VIEW = 1.5;

    private UnitCircle() {}

    static Panel of(Moment<Setup, List<Shot>> moment, Optional<Firing> firing, double progress) {
        Sketch sketch = new Sketch();
        compass(sketch);
        moment.latest("aim").ifPresent(values -> {
            double aim = values.number("aim") * Figures.grown(moment, "aim", progress);
            double heading = firing.map(
                            now -> now.heading() - now.turn() * (1 - Figures.grown(moment, "turn", progress)))
                    .orElse(aim);
            sketch.sector(
                    Vec.ZERO,
                    0.25,
                    0,
                    heading,
                    Style.tint(Role.RESULT, 0.2).outlined(Role.RESULT).width(1.5));
            Vec tip = Vec.polar(heading, 1);
            sketch.label(tip, tip.times(1e-6), Text.formula("{0:1}°", Angles.wrap(heading)), Role.RESULT);
            firing.map(Firing::unit)
                    .ifPresent(
                            unit -> legs(sketch, unit, Figures.grown(moment, "unit", progress), moment.isAt("unit")));
            sketch.arrow(Vec.ZERO, tip, Style.line(Role.RESULT).width(2.5));
        });
        for (int degrees = -90; degrees <= 180; degrees += 90) {
            Vec at = Vec.polar(degrees, 1);
            sketch.label(at, at.times(1e-6), Text.formula("{0}°", degrees), Role.MUTED);
        }
        return sketch.panel(Figures.around(Vec.ZERO, HALF_VIEW));
    }

    private static void compass(Sketch sketch) {
        Style axis = Style.line(Role.GUIDE).width(1);
        sketch.circle(Vec.ZERO, 1, Style.solid(Role.FLOOR).outlined(Role.MUTED).width(1.5));
        sketch.line(new Vec(-1.08, 0), new Vec(1.08, 0), axis);
        sketch.line(new Vec(0, -1.08), new Vec(0, 1.08), axis);
    }

    private static void legs(Sketch sketch, Vec unit, double grown, boolean inFocus) {
        Vec corner = new Vec(unit.x(), 0);
        Marks.segment(
                sketch, Vec.ZERO, corner.times(grown), Style.line(Role.GOOD).width(3), inFocus);
        Marks.segment(
                sketch, corner, corner.toward(unit, grown), Style.line(Role.BAD).width(3), inFocus);
        Marks.rightAngle(sketch, Vec.ZERO, corner, unit);
        Marks.measure(sketch, Vec.ZERO, corner, unit, Text.formula("cos = {0}", unit.x()), Role.GOOD);
        Marks.measure(sketch, corner, unit, Vec.ZERO, Text.formula("sin = {0}", unit.y()), Role.BAD);
    }
}

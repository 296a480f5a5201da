package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.Digits.factor;

import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** Two vectors: their difference, the dot product as a shadow, or the cross product as an area. */
final class PairDiagram {
    private final Moment<Setup, Figures> moment;
    private final Plane plane;
    private final Sketch sketch;
    private final Figures figures;
    private final Vec a;
    private final Vec b;

    PairDiagram(Moment<Setup, Figures> moment, double progress) {
        this.moment = moment;
        plane = new Plane(moment, progress);
        sketch = plane.sketch;
        figures = moment.output();
        a = figures.a();
        b = figures.b();
    }

    Picture draw() {
        switch (Idea.of(moment.step())) {
            case DIFFERENCE -> difference();
            case DOT -> dot();
            default -> cross();
        }
        plane.arrow(VectorsSettings.A, Role.PRIMARY);
        plane.arrow(VectorsSettings.B, Role.SECONDARY);
        return plane.picture(plane.panel());
    }

    private void difference() {
        Vec offset = b.minus(a);
        if (moment.reached("difference")) {
            plane.glow("difference", a, b);
            Marks.arrowToKnob(
                    sketch,
                    a,
                    a.toward(b, plane.share("difference")),
                    Style.line(Role.RESULT).width(3));
            Vec outside = offset.perpendicular().times(offset.x() * offset.y() >= 0 ? 1 : -1);
            Text name = moment.reached("distance")
                    ? Text.formula("|b − a| = {0}", figures.distance())
                    : Text.formula("b − a = {0}", Digits.of(offset));
            sketch.label(a.toward(b, 0.5), Marks.toward(outside), name, Role.RESULT);
        }
        if (moment.reached("distance")) {
            plane.legs(a, b, Role.RESULT);
        }
        plane.sum(
                "difference",
                Role.RESULT,
                Text.formula("b − a = {0} − {1} = {2}", Digits.of(b), Digits.of(a), Digits.of(offset)),
                "difference");
        plane.sum("distance", Role.RESULT, Digits.pythagoras("|b − a|", offset), "distance");
    }

    private void dot() {
        double dot = a.dot(b);
        Vec along = a.normalized();
        if (moment.reached("dot")) {
            Vec far = along.times(3 * plane.paper.reach());
            sketch.line(far.times(-1), far, Style.line(Role.PRIMARY).width(1).dashed());
        }
        if (moment.reached("shadow")) {
            Vec foot = along.times(figures.shadow());
            sketch.polygon(List.of(Vec.ZERO, foot, b), Style.tint(Role.RESULT, 0.12));
            sketch.line(
                    b,
                    b.toward(foot, plane.share("shadow")),
                    Style.line(Role.SECONDARY).width(1.5).dashed());
            sketch.line(
                    Vec.ZERO, foot.times(plane.share("shadow")), Style.band(Role.RESULT, 0.06 * plane.paper.reach()));
            Marks.rightAngle(sketch, Vec.ZERO, foot, b);
            sketch.label(
                    foot.times(0.5),
                    Marks.toward(foot.minus(b)),
                    Text.of("vectors.label.shadow", figures.shadow()),
                    Role.RESULT);
        }
        plane.sum(
                "dot",
                Role.INK,
                Text.formula(
                        "a · b = {0} × {1} + {2} × {3} = {4}",
                        factor(a.x()), factor(b.x()), factor(a.y()), factor(b.y()), dot),
                "dot");
        plane.sum("sign", Role.INK, VectorsQuestions.meaning("dot", dot), "dot");
        Text shadow = a.length() == 0
                ? Text.of("vectors.sum.zero")
                : Text.formula("a · b ÷ |a| = {0} ÷ {1} = {2}", dot, a.length(), figures.shadow());
        plane.sum("shadow", Role.RESULT, shadow, "shadow");
    }

    private void cross() {
        double cross = a.cross(b);
        if (moment.reached("cross") && cross != 0) {
            Vec swept = b.times(plane.share("cross"));
            sketch.polygon(
                    List.of(Vec.ZERO, a, a.plus(swept), swept),
                    Style.tint(cross > 0 ? Role.COOL : Role.SECONDARY, 0.2));
            sketch.polyline(
                    List.of(a, a.plus(swept), swept),
                    Style.line(Role.MUTED).width(1).dashed());
            sketch.label(
                    a.plus(b).times(0.55),
                    Marks.toward(a.plus(b)),
                    Text.of("vectors.label.area", Math.abs(cross)),
                    Role.INK);
        }
        if (moment.reached("angle", "acos")) {
            angle();
        }
        plane.sum(
                "cross",
                Role.INK,
                Text.formula(
                        "a × b = {0} × {1} − {2} × {3} = {4}",
                        factor(a.x()), factor(b.y()), factor(a.y()), factor(b.x()), cross),
                "cross");
        plane.sum("sign", Role.INK, VectorsQuestions.meaning("cross", cross), "cross");
        // The cosine is written in full, because its last digit is the whole bug.
        Text angle = moment.latest("acos")
                .map(acos -> Text.formula(
                        "acos({0}) = {1:1}°", Double.toString(acos.number("cosine")), acos.number("angle")))
                .orElse(Text.formula("atan2({0}, {1}) = {2:1}°", cross, a.dot(b), figures.angle()));
        plane.sum("angle", Double.isNaN(figures.angle()) ? Role.BAD : Role.RESULT, angle, "angle", "acos");
    }

    private void angle() {
        double angle = figures.angle();
        double radius = 0.32 * plane.paper.reach();
        if (Double.isNaN(angle)) {
            sketch.dot(Vec.ZERO, 9, Style.GHOST);
            sketch.label(Vec.ZERO, Sketch.RIGHT, Text.of("vectors.label.nan"), Role.BAD);
            moment.ghost()
                    .ifPresent(right -> sketch.label(
                            Vec.ZERO,
                            Sketch.BELOW,
                            Text.of("vectors.label.should", Text.formula("{0:1}°", right.angle())),
                            Role.MUTED));
            return;
        }
        Marks.angle(sketch, Vec.ZERO, radius, a.heading(), angle * plane.share("angle", "acos"), Role.RESULT);
        Vec middle = Vec.polar(a.heading() + angle / 2, radius);
        sketch.label(middle, Marks.toward(middle), Text.formula("{0:1}°", angle), Role.RESULT);
    }
}

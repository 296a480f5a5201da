package glassroom.chapters.room.vectors;

import static glassroom.chapters.room.vectors.SumFormat.factor;

import glassroom.algo.room.Vectors.Label;
import glassroom.lesson.Moment;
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
    private final Moment<VectorsInput, VectorsOutput> moment;
    private final VectorPlane plane;
    private final Sketch sketch;
    private final VectorsOutput output;
    private final Vec a;
    private final Vec b;

    PairDiagram(Moment<VectorsInput, VectorsOutput> moment, double progress) {
        this.moment = moment;
        plane = new VectorPlane(moment, progress);
        sketch = plane.sketch;
        output = moment.output();
        a = moment.input().a();
        b = moment.input().b();
    }

    Picture draw() {
        switch (VectorIdea.of(moment)) {
            case DIFFERENCE -> difference();
            case DOT -> dot();
            default -> cross();
        }
        plane.arrow(VectorsSettings.A, a, Role.PRIMARY);
        plane.arrow(VectorsSettings.B, b, Role.SECONDARY);
        return plane.picture(plane.panel());
    }

    private void difference() {
        Vec offset = b.minus(a);
        if (plane.shows(Label.DIFFERENCE)) {
            plane.glow(Label.DIFFERENCE, a, b);
            Marks.arrowToKnob(
                    sketch,
                    a,
                    a.toward(b, plane.share(Label.DIFFERENCE)),
                    Style.line(Role.RESULT).width(3));
            Vec outside = offset.perpendicular().times(offset.x() * offset.y() >= 0 ? 1 : -1);
            Text name = plane.shows(Label.DISTANCE)
                    ? Text.formula("|b − a| = {0}", output.distance())
                    : Text.formula("b − a = {0}", SumFormat.of(offset));
            sketch.label(a.toward(b, 0.5), Marks.toward(outside), name, Role.RESULT);
        }
        if (plane.shows(Label.DISTANCE)) {
            plane.legs(a, b, Role.RESULT);
        }
        plane.sum(
                "difference",
                Role.RESULT,
                Text.formula("b − a = {0} − {1} = {2}", SumFormat.of(b), SumFormat.of(a), SumFormat.of(offset)),
                Label.DIFFERENCE);
        plane.sum("distance", Role.RESULT, SumFormat.pythagoras("|b − a|", offset), Label.DISTANCE);
    }

    private void dot() {
        double dot = a.dot(b);
        Vec along = a.normalized();
        if (plane.shows(Label.DOT)) {
            Vec far = along.times(3 * plane.paper.reach());
            sketch.line(far.times(-1), far, Style.line(Role.PRIMARY).width(1).dashed());
        }
        if (plane.shows(Label.SHADOW) && Double.isFinite(output.shadow())) {
            Vec foot = along.times(output.shadow());
            sketch.polygon(List.of(Vec.ZERO, foot, b), Style.tint(Role.RESULT, 0.12));
            sketch.line(
                    b,
                    b.toward(foot, plane.share(Label.SHADOW)),
                    Style.line(Role.SECONDARY).width(1.5).dashed());
            sketch.line(
                    Vec.ZERO,
                    foot.times(plane.share(Label.SHADOW)),
                    Style.band(Role.RESULT, 0.06 * plane.paper.reach()));
            Marks.rightAngle(sketch, Vec.ZERO, foot, b);
            sketch.label(
                    foot.times(0.5),
                    Marks.toward(foot.minus(b)),
                    Text.of("vectors.label.shadow", output.shadow()),
                    Role.RESULT);
        }
        plane.sum(
                "dot",
                Role.INK,
                Text.formula(
                        "a · b = {0} × {1} + {2} × {3} = {4}",
                        factor(a.x()), factor(b.x()), factor(a.y()), factor(b.y()), dot),
                Label.DOT);
        plane.sum("sign", Role.INK, VectorsQuestions.meaning("dot", dot), Label.DOT);
        Text shadow = a.length() == 0
                ? Text.of("vectors.sum.zero")
                : Text.formula("a · b ÷ |a| = {0} ÷ {1} = {2}", dot, a.length(), output.shadow());
        plane.sum("shadow", Role.RESULT, shadow, Label.SHADOW);
    }

    private void cross() {
        double cross = a.cross(b);
        if (plane.shows(Label.CROSS) && cross != 0) {
            Vec swept = b.times(plane.share(Label.CROSS));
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
        if (plane.shows(Label.ANGLE, Label.ACOS)) {
            angle();
        }
        plane.sum(
                "cross",
                Role.INK,
                Text.formula(
                        "a × b = {0} × {1} − {2} × {3} = {4}",
                        factor(a.x()), factor(b.y()), factor(a.y()), factor(b.x()), cross),
                Label.CROSS);
        plane.sum("sign", Role.INK, VectorsQuestions.meaning("cross", cross), Label.CROSS);
        // The cosine is written in full, because its last digit is the whole bug.
        Text angle = moment.latest(Label.ACOS)
                .map(acos -> Text.formula(
                        "acos({0}) = {1:1}°", Double.toString(acos.number("cosine")), acos.number("angle")))
                .orElse(Text.formula("atan2({0}, {1}) = {2:1}°", cross, a.dot(b), output.angle()));
        plane.sum("angle", Double.isNaN(output.angle()) ? Role.BAD : Role.RESULT, angle, Label.ANGLE, Label.ACOS);
    }

    private void angle() {
        double angle = output.angle();
        double radius = 0.32 * plane.paper.reach();
        if (!Double.isFinite(angle)) {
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
        Marks.angle(sketch, Vec.ZERO, radius, a.heading(), angle * plane.share(Label.ANGLE, Label.ACOS), Role.RESULT);
        Vec middle = Vec.polar(a.heading() + angle / 2, radius);
        sketch.label(middle, Marks.toward(middle), Text.formula("{0:1}°", angle), Role.RESULT);
    }
}

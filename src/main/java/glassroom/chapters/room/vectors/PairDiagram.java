package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors.Label;
import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.Moment;
import glassroom.math.Numbers;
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
    private final Stage stage;
    private final VectorPlane plane;
    private final Sketch sketch;
    private final VectorsOutput output;
    private final VectorsOutput right;
    private final Vec a;
    private final Vec b;

    PairDiagram(Stage stage) {
        this.stage = stage;
        moment = stage.moment();
        plane = new VectorPlane(VectorsFraming.FRAMING.view(moment.setup()));
        sketch = plane.sketch;
        output = moment.output();
        right = moment.ghost().orElse(output);
        a = moment.input().a();
        b = moment.input().b();
    }

    Picture draw() {
        switch (VectorIdea.of(moment)) {
            case DIFFERENCE -> difference();
            case DOT -> dot();
            default -> cross();
        }
        plane.knob(VectorsSettings.A, moment.setup(), Role.PRIMARY);
        plane.knob(VectorsSettings.B, moment.setup(), Role.SECONDARY);
        return plane.picture();
    }

    private void difference() {
        if (stage.shows(Label.DISTANCE)) {
            plane.triangle(a, b, Role.RESULT);
        }
        if (stage.shows(Label.DIFFERENCE)) {
            stage.glow(sketch, Label.DIFFERENCE, a, b);
            Marks.arrowToKnob(
                    sketch,
                    a,
                    a.toward(b, stage.share(Label.DIFFERENCE)),
                    Style.line(Role.RESULT).width(VectorPlane.ARROW_PX));
            Text name = stage.shows(Label.DISTANCE)
                    ? VectorPlane.figure("vectors.label.distance", output.distance(), right.distance())
                    : Text.formula("b − a = {0}", SumFormat.of(b.minus(a)));
            Marks.measure(sketch, a, b, new Vec(b.x(), a.y()), name, Role.RESULT);
        }
        plane.point("a", a, Role.PRIMARY).point("b", b, Role.SECONDARY);
    }

    private void dot() {
        if (stage.shows(Label.SHADOW)) {
            shadow();
        } else if (stage.shows(Label.DOT) && !a.isZero()) {
            ahead();
        }
        arrows();
    }

    /** The half of the plane in which the dot product is positive. */
    private void ahead() {
        Vec far = a.normalized().times(4 * plane.view.width());
        Vec side = far.perpendicular();
        Vec otherSide = side.times(-1);
        sketch.polygon(
                List.of(side, side.plus(far), otherSide.plus(far), otherSide),
                Style.tint(Role.PRIMARY, 0.12 * stage.progress()));
        sketch.line(side, otherSide, Style.line(Role.PRIMARY).width(1.5).dashed());
        Marks.rightAngle(sketch, a, Vec.ZERO, side);
        Vec clearOfB = side.normalized().times((a.cross(b) > 0 ? -0.15 : 0.15) * plane.view.height());
        sketch.label(clearOfB, Marks.toward(a), Text.of("vectors.label.ahead"), Role.PRIMARY);
        sketch.label(clearOfB, Marks.toward(a.times(-1)), Text.of("vectors.label.behind"), Role.MUTED);
    }

    private void shadow() {
        Vec far = a.normalized().times(4 * plane.view.width());
        sketch.line(far.times(-1), far, Style.line(Role.PRIMARY).width(1).dashed());
        Text name = VectorPlane.figure("vectors.label.shadow", output.shadow(), right.shadow());
        if (VectorIdea.DOT.mistake(moment).isPresent()) {
            sketch.polygon(List.of(Vec.ZERO, a.normalized().times(right.shadow()), b), Style.GHOST);
        }
        if (!VectorPlane.isDrawable(output.shadow())) {
            sketch.label(Vec.ZERO, Sketch.BELOW, name, Role.BAD);
            return;
        }
        Vec foot = a.normalized().times(output.shadow());
        double share = stage.share(Label.SHADOW);
        sketch.polygon(List.of(Vec.ZERO, foot, b), Style.tint(Role.RESULT, 0.12));
        sketch.line(
                b, b.toward(foot, share), Style.line(Role.SECONDARY).width(1.5).dashed());
        sketch.detail(
                (band, sight) -> band.line(Vec.ZERO, foot.times(share), Style.band(Role.RESULT, 0.75 * sight.em())));
        if (VectorIdea.DOT.mistake(moment).isEmpty()) {
            Marks.rightAngle(sketch, Vec.ZERO, foot, b);
        }
        sketch.label(
                plane.view.nearest(foot.times(0.5)),
                foot.minus(b).limited(plane.view.height() / 30),
                name,
                Role.RESULT);
    }

    private void cross() {
        boolean isAboutAngle = stage.shows(Label.ANGLE, Label.ACOS);
        if (stage.shows(Label.CROSS) && a.cross(b) != 0) {
            Vec swept = b.times(stage.share(Label.CROSS));
            sketch.polygon(
                    List.of(Vec.ZERO, a, a.plus(swept), swept), Style.tint(Role.COOL, isAboutAngle ? 0.12 : 0.3));
            sketch.polyline(
                    List.of(a, a.plus(swept), swept),
                    Style.line(Role.MUTED).width(1).dashed());
            sketch.label(
                    a.plus(b).times(isAboutAngle ? 0.75 : 0.45),
                    Marks.toward(a.plus(b)),
                    Text.of("vectors.label.area", SumFormat.of(Math.abs(a.cross(b)))),
                    isAboutAngle ? Role.MUTED : Role.INK);
        }
        if (isAboutAngle) {
            angle();
        }
        arrows();
    }

    private void angle() {
        double angle = output.angle();
        double radius = 0.4 * Math.min(a.length(), b.length());
        boolean isWrong = VectorIdea.CROSS.mistake(moment).isPresent();
        Text should = Text.of("vectors.label.should", Text.formula("{0:1}°", right.angle()));
        if (!Double.isFinite(angle)) {
            sketch.dot(Vec.ZERO, 9, Style.GHOST);
            sketch.label(Vec.ZERO, Sketch.RIGHT, Text.of("vectors.label.nan"), Role.BAD);
            if (isWrong) {
                sketch.label(Vec.ZERO, Sketch.BELOW, should, Role.MUTED);
            }
            return;
        }
        if (isWrong) {
            Vec halfway = Vec.polar(a.heading() + right.angle() / 2, 1.5 * radius);
            sketch.polyline(Sketch.arcPoints(Vec.ZERO, 1.5 * radius, a.heading(), right.angle()), Style.GHOST);
            sketch.label(halfway, Marks.toward(halfway), should, Role.MUTED);
        }
        double sweep = Numbers.clamp(angle, -360, 360);
        Marks.angle(sketch, Vec.ZERO, radius, a.heading(), sweep * stage.share(Label.ANGLE, Label.ACOS), Role.RESULT);
        Vec middle = Vec.polar(a.heading() + sweep / 2, radius);
        sketch.label(middle, Marks.toward(middle), Text.formula("{0:1}°", angle), Role.RESULT);
    }

    private void arrows() {
        plane.arrow("a", a, Role.PRIMARY).arrow("b", b, Role.SECONDARY);
    }
}

package glassroom.chapters.room.vectors;

import glassroom.algo.room.Vectors;
import glassroom.algo.room.Vectors.Label;
import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.Moment;
import glassroom.lesson.check.Differences;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/** One vector: the right triangle behind its length, and on the unit circle the latest stage on the way to a velocity. */
final class LengthDiagram {
    /** Beside a longer vector the unit circle is a speck, so the steps that are about the circle zoom in on it. */
    private static final double LONGEST_BESIDE_CIRCLE = 12;

    private final Moment<VectorsInput, VectorsOutput> moment;
    private final Stage stage;
    private final VectorPlane plane;
    private final Sketch sketch;
    private final Vec a;
    private final Vectors.Motion motion;
    private final Vectors.Motion right;

    LengthDiagram(Stage stage) {
        this.stage = stage;
        moment = stage.moment();
        a = moment.input().a();
        motion = moment.output().motion();
        right = moment.ghost().orElse(moment.output()).motion();
        plane = new VectorPlane(
                isZoomed()
                        ? VectorsFraming.closeOn(VectorsFraming.UNIT_CIRCLE)
                        : VectorsFraming.FRAMING.view(moment.setup()));
        sketch = plane.sketch;
    }

    Picture draw() {
        sketch.detail((circle, sight) -> {
            if (showsCircle(sight)) {
                circle.circle(Vec.ZERO, 1, Style.line(Role.MUTED).width(1.5));
            }
        });
        stage.glow(sketch, Label.LENGTH, Vec.ZERO, a);
        if (isAboutCircle()) {
            sketch.line(Vec.ZERO, a, Style.line(Role.PRIMARY));
            plane.point("a", a, Role.PRIMARY);
        } else {
            plane.triangle(Vec.ZERO, a, Role.PRIMARY);
            plane.arrow("a", a, Role.PRIMARY);
            plane.measure(
                    Vec.ZERO,
                    a,
                    new Vec(a.x(), 0),
                    VectorPlane.figure("vectors.label.length", motion.length(), right.length()),
                    Role.PRIMARY);
        }
        if (moment.isAt(Label.NORMALIZE)) {
            stageArrow(a, motion.unit(), Text.of("vectors.label.unit", SumFormat.of(motion.unit())), Role.RESULT);
        } else if (moment.isAt(Label.LIMIT)) {
            stageArrow(
                    motion.unit(),
                    motion.limited(),
                    Text.of("vectors.label.capped", SumFormat.of(motion.limited())),
                    Role.GOOD);
        } else if (stage.shows(Label.SCALE)) {
            velocity();
        }
        plane.knob(VectorsSettings.A, moment.setup(), Role.PRIMARY);
        return plane.picture()
                .key(
                        Style.line(Role.MUTED),
                        Text.of(
                                "vectors.key.circle",
                                stage.shows(Label.SCALE) && !isSound(),
                                SumFormat.of(moment.input().speed())),
                        this::showsCircle);
    }

    /** The card tells the speed. Only a wrong one is labelled, at the scale at which the circle is full speed. */
    private void velocity() {
        Text name = isSound()
                ? Text.of("vectors.label.direction", a.isZero())
                : Text.of("vectors.label.speed", motion.velocity().length());
        double speed = moment.input().speed();
        Vec tip = isSound() || speed == 0 ? motion.limited() : motion.velocity().times(1 / speed);
        stageArrow(tip, tip, name, isSound() ? Role.GOOD : Role.BAD);
        if (isSound()) {
            wrongStages();
        } else {
            Vec beside = right.unit().perpendicular().times(0.12);
            Text should = Text.of("vectors.label.speed", right.velocity().length());
            sketch.arrow(beside, beside.plus(right.limited()), Style.GHOST);
            sketch.label(beside, Marks.toward(beside), Text.of("vectors.label.should", should), Role.MUTED);
        }
    }

    /** A learner's code may reach the right velocity, and still give a wrong stage on the way. */
    private void wrongStages() {
        wrongStage("vectors.label.unit", motion.unit(), right.unit());
        wrongStage("vectors.label.capped", motion.limited(), right.limited());
    }

    private void wrongStage(String label, Vec answer, Vec should) {
        if (!Differences.near(answer, should)) {
            Text name = Text.of(label, SumFormat.of(answer));
            sketch.arrow(Vec.ZERO, should, Style.GHOST);
            sketch.label(should, Sketch.BELOW, VectorPlane.corrected(name, SumFormat.of(should)), Role.BAD);
        }
    }

    private void stageArrow(Vec was, Vec tip, Text name, Role role) {
        if (!VectorPlane.isDrawable(tip.length())) {
            sketch.label(Vec.ZERO, Sketch.BELOW, name, Role.BAD);
            return;
        }
        Vec now = was.isFinite() ? was.limited(LONGEST_BESIDE_CIRCLE).toward(tip, stage.progress()) : tip;
        if (isAboutCircle()) {
            Marks.glow(sketch, List.of(Vec.ZERO, now));
        }
        Style style = Style.line(role).width(VectorPlane.ARROW_PX + 1);
        if (now.distanceTo(a) < 1e-9) {
            Marks.arrowToKnob(sketch, Vec.ZERO, now, style);
        } else {
            sketch.arrow(Vec.ZERO, now, style);
        }
        Vec outside = a.perpendicular().times(a.x() * a.y() >= 0 ? 1 : -1);
        sketch.label(
                tip.times(isAboutCircle() ? 0.6 : 0.3), a.isZero() ? Sketch.BELOW : Marks.toward(outside), name, role);
    }

    private boolean isSound() {
        return Differences.near(motion.velocity(), right.velocity());
    }

    private boolean showsCircle(Shape.Sight sight) {
        return stage.shows(Label.NORMALIZE, Label.ZERO) && sight.em() < 1.5;
    }

    private boolean isAboutCircle() {
        return moment.isAt(Label.NORMALIZE, Label.LIMIT);
    }

    private boolean isZoomed() {
        return isAboutCircle() && a.length() > LONGEST_BESIDE_CIRCLE;
    }
}

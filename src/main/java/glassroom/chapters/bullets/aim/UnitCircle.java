package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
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
    private static final int MOST_LABELS = 5;

    private UnitCircle() {}

    static Panel of(Moment<AimInput, List<AimedShot>> moment, Optional<ShotInProgress> firing, double progress) {
        Sketch sketch = new Sketch();
        compass(sketch);
        moment.latest(Label.AIM).ifPresent(values -> {
            double aim = values.number("aim") * DiagramParts.grown(moment, Label.AIM, progress);
            double heading = firing.map(
                            now -> now.heading() - now.turn() * (1 - DiagramParts.grown(moment, Label.TURN, progress)))
                    .orElse(aim);
            sketch.sector(
                    Vec.ZERO,
                    0.25,
                    0,
                    heading,
                    Style.tint(Role.RESULT, 0.2).outlined(Role.RESULT).width(1.5));
            Vec tip = Vec.polar(heading, 1);
            sketch.label(tip, Marks.toward(tip), Text.formula("{0:1}°", Angles.wrap(heading)), Role.RESULT);
            firing.map(ShotInProgress::unit)
                    .ifPresent(unit -> legs(
                            sketch, unit, DiagramParts.grown(moment, Label.UNIT, progress), moment.isAt(Label.UNIT)));
            sketch.arrow(Vec.ZERO, tip, Style.line(Role.RESULT).width(2.5));
        });
        if (moment.steps().isEmpty()) {
            headings(sketch, moment.output());
        }
        for (int degrees = -90; degrees <= 180; degrees += 90) {
            Vec at = Vec.polar(degrees, 1);
            sketch.label(at, Marks.toward(at), Text.formula("{0}°", degrees), Role.MUTED);
        }
        return sketch.panel(DiagramParts.around(Vec.ZERO, HALF_VIEW));
    }

    /** An arrow for each bullet, where there are no steps to follow one by. */
    private static void headings(Sketch sketch, List<AimedShot> shots) {
        for (AimedShot shot : shots) {
            if (Double.isFinite(shot.heading())) {
                Vec tip = Vec.polar(shot.heading(), 1);
                sketch.arrow(Vec.ZERO, tip, Style.line(Role.RESULT).width(1.5));
                if (shots.size() <= MOST_LABELS) {
                    sketch.label(tip, Marks.toward(tip), Text.formula("{0:1}°", shot.heading()), Role.RESULT);
                }
            }
        }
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

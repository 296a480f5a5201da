package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** The emitter, its target and the bullets' trails, with the working of the current step. */
final class AimDiagram {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;

    private final Sketch sketch = new Sketch();
    private final Moment<AimInput, List<AimedShot>> moment;
    private final double progress;
    private final Optional<ShotInProgress> firing;
    private final Vec from;
    private final Vec to;
    private final Box view;
    private final BulletTrails trails;

    AimDiagram(Moment<AimInput, List<AimedShot>> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        firing = ShotInProgress.at(moment);
        from = moment.input().from();
        to = moment.input().to();
        view = AimSettings.FRAMING.view(moment.setup());
        trails = BulletTrails.of(sketch, moment, view);
    }

    Picture draw() {
        sketch.graphPaper(2 * DiagramParts.SQUARE);
        boolean single = moment.input().count() == 1;
        if (moment.isAt(Label.OFFSET, Label.AIM) || (single && moment.isLast())) {
            offset();
        }
        if (moment.steps().isEmpty()) {
            trails.drawAll();
            if (moment.output().size() == 1
                    && Double.isFinite(moment.output().get(0).heading())) {
                heading(moment.output().get(0).heading(), 1);
            }
        } else if (firing.isEmpty()) {
            moment.latest(Label.AIM).ifPresent(values -> aim(values.number("aim")));
        }
        firing.ifPresent(this::shot);
        double nudge = Framing.nudge(view);
        Marks.pointUnderKnob(sketch, to, Style.solid(Role.PRIMARY));
        Marks.pointUnderKnob(sketch, from, Style.solid(Role.INK));
        sketch.add(Handle.knob("to", AIM.text("setting.to"), to, Role.PRIMARY, nudge));
        sketch.add(Handle.knob("from", AIM.text("setting.from"), from, Role.INK, nudge));
        sketch.label(to, Marks.toward(to.minus(from)), AIM.text("setting.to"), Role.PRIMARY);
        sketch.label(from, Marks.toward(from.minus(to)), AIM.text("setting.from"), Role.INK);
        if (moment.steps().isEmpty() || moment.reached(Label.SCALE)) {
            // In a corner, since a legend that came and went would move the picture.
            Text dots = AIM.text("label.dots", trails.stride() == 1, trails.stride());
            sketch.detail((note, sight) -> note.label(
                    new Vec(sight.visible().x(), sight.visible().bottom()),
                    new LabelSide(-45, 0),
                    dots,
                    Role.SECONDARY));
        }
        Picture picture = Picture.of(sketch.panel(view));
        return moment.steps().isEmpty() ? picture : picture.with(AimCard.of(moment, firing));
    }

    private void shot(ShotInProgress now) {
        trails.drawUpTo(now, progress);
        Vec unit = now.unit();
        if (moment.isAt(Label.UNIT) && unit != null) {
            new UnitCircle(sketch, from, Math.max(0.75 * from.distanceTo(to), view.height() / 4)).draw(unit, progress);
        } else if (moment.isAt(Label.TURN, Label.WHOLE_DEGREES)
                || moment.input().count() == 1) {
            heading(now.heading(), 1);
        }
    }

    private void offset() {
        Vec corner = new Vec(to.x(), from.y());
        Style leg = Style.line(Role.COOL);
        double grown = DiagramParts.grown(moment, Label.OFFSET, progress);
        Marks.segment(sketch, from, from.toward(corner, grown), leg, moment.isAt(Label.OFFSET));
        Marks.segment(sketch, corner, corner.toward(to, grown), leg, moment.isAt(Label.OFFSET));
        Marks.rightAngle(sketch, from, corner, to);
        Marks.measure(sketch, from, corner, to, Text.formula("dx = {0}", Figures.of(to.x() - from.x())), Role.COOL);
        Marks.measure(sketch, corner, to, from, Text.formula("dy = {0}", Figures.of(to.y() - from.y())), Role.COOL);
    }

    private void aim(double aim) {
        if (moment.isAt(Label.SPREAD) && moment.output().size() > 1) {
            double arc = Numbers.clamp(moment.input().arc(), -360, 360) * progress;
            sketch.sector(from, trails.length(), aim - arc / 2, arc, Style.FOCUS);
        }
        double grown = DiagramParts.grown(moment, Label.AIM, progress);
        Vec tip = from.plus(Vec.polar(Rounding.heading(aim, 1) * grown, from.distanceTo(to)));
        Marks.segment(sketch, from, tip, Style.line(Role.RESULT).width(1.5).dashed(), moment.isAt(Label.AIM));
        heading(aim, grown);
    }

    /** The angle from the right, clockwise. */
    private void heading(double degrees, double grown) {
        double radius = 0.17 * view.height();
        double sweep = Rounding.heading(degrees, 1);
        sketch.line(from, from.plus(1.3 * radius, 0), Style.line(Role.MUTED).width(1));
        Marks.angle(sketch, from, radius, 0, sweep * grown, Role.RESULT);
        sketch.label(from, Vec.polar(sweep / 2, radius), Figures.heading(degrees), Role.RESULT);
    }
}

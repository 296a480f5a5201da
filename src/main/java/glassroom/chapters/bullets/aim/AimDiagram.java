package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** The emitter, its target and the bullets' trails, beside the unit circle. */
final class AimDiagram {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;
    private static final double WORLD_SHARE = 0.54;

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
        sketch.graphPaper(20);
        offset();
        moment.latest(Label.AIM).ifPresent(values -> aim(values.number("aim")));
        if (moment.steps().isEmpty()) {
            trails.drawAll();
        }
        firing.ifPresent(now -> trails.drawUpTo(now, progress));
        double nudge = Framing.nudge(view);
        sketch.add(Handle.knob("to", AIM.text("setting.to"), to, Role.PRIMARY, nudge));
        sketch.add(Handle.knob("from", AIM.text("setting.from"), from, Role.INK, nudge));
        sketch.label(to, Marks.toward(to.minus(from)), AIM.text("setting.to"), Role.PRIMARY);
        sketch.label(from, Marks.toward(from.minus(to)), AIM.text("setting.from"), Role.INK);
        Picture picture = Picture.of(
                        sketch.panel(view).framed(new Box(0, 0, WORLD_SHARE, 1)),
                        UnitCircle.of(moment, firing, progress).framed(new Box(WORLD_SHARE, 0, 1 - WORLD_SHARE, 1)))
                .key(Style.solid(Role.SECONDARY), AIM.text("key.dots", trails.stride() == 1, trails.stride()));
        if (moment.reached(Label.OFFSET)) {
            picture = picture.with(AimCard.of(moment, firing));
        }
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, AIM.text("key.ghost")) : picture;
    }

    private void offset() {
        Vec corner = new Vec(to.x(), from.y());
        Style leg = Style.line(Role.COOL);
        double grown = DiagramParts.grown(moment, Label.OFFSET, progress);
        Marks.segment(sketch, from, from.toward(corner, grown), leg, moment.isAt(Label.OFFSET));
        Marks.segment(sketch, corner, corner.toward(to, grown), leg, moment.isAt(Label.OFFSET));
        Marks.rightAngle(sketch, from, corner, to);
        Marks.measure(sketch, from, corner, to, Text.formula("dx = {0:1}", to.x() - from.x()), Role.COOL);
        Marks.measure(sketch, corner, to, from, Text.formula("dy = {0:1}", to.y() - from.y()), Role.COOL);
    }

    private void aim(double aim) {
        double radius = 0.13 * view.width();
        double turned = aim * DiagramParts.grown(moment, Label.AIM, progress);
        Style wedge = moment.isAt(Label.AIM) ? Style.FOCUS : Style.tint(Role.RESULT, 0.2);
        sketch.sector(from, radius, 0, turned, wedge.outlined(Role.RESULT).width(1.5));
        sketch.line(
                from,
                from.plus(Vec.polar(turned, from.distanceTo(to))),
                Style.line(Role.RESULT).width(1.5).dashed());
        sketch.label(from, Vec.polar(aim / 2, radius), Text.formula("aim = {0:1}°", aim), Role.RESULT);
        if (moment.isAt(Label.SPREAD) && moment.output().size() > 1) {
            double arc = Numbers.clamp(moment.input().arc(), -360, 360) * progress;
            sketch.sector(from, trails.length(), aim - arc / 2, arc, Style.FOCUS);
        }
    }
}

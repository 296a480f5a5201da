package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Shot;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Shape;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The emitter, its target and the bullets' trails, beside the unit circle. */
final class AimDiagram {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;
    private static final double WORLD_SHARE = 0.54;
    private static final int MOST_DOTS = 10;

    /** More trails than this are drawn as one batch of dots, with no lines. */
    private static final int MOST_LINES = 24;

    private final Sketch sketch = new Sketch();
    private final Moment<Setup, List<Shot>> moment;
    private final double progress;
    private final Optional<Firing> firing;
    private final Vec from;
    private final Vec to;
    private final Box view;
    private final double speed;

    /** The ticks between two dots of a trail. */
    private final double stride;

    private final int dots;

    AimDiagram(Moment<Setup, List<Shot>> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        firing = Firing.at(moment);
        from = moment.setup().get(AimSettings.FROM);
        to = moment.setup().get(AimSettings.TO);
        view = AimSettings.FRAMING.view(moment.setup());
        speed = moment.setup().get(AimSettings.SPEED);
        double ticks = Math.max(from.distanceTo(to), view.width() / 4) / Math.max(speed, 1e-6);
        stride = Math.ceil(ticks / MOST_DOTS);
        dots = (int) Math.max(1, Numbers.round(ticks / stride));
    }

    Picture draw() {
        sketch.graphPaper(20);
        offset();
        moment.latest("aim").ifPresent(values -> aim(values.number("aim")));
        firing.ifPresent(this::trails);
        double nudge = Framing.nudge(view);
        sketch.add(Handle.knob("to", AIM.text("setting.to"), to, Role.PRIMARY, nudge));
        sketch.add(Handle.knob("from", AIM.text("setting.from"), from, Role.INK, nudge));
        sketch.label(to, to.minus(from).limited(1e-6), AIM.text("setting.to"), Role.PRIMARY);
        sketch.label(from, from.minus(to).limited(1e-6), AIM.text("setting.from"), Role.INK);
        Picture picture = Picture.of(
                        sketch.panel(view).framed(new Box(0, 0, WORLD_SHARE, 1)),
                        UnitCircle.of(moment, firing, progress).framed(new Box(WORLD_SHARE, 0, 1 - WORLD_SHARE, 1)))
                .with(AimCard.of(moment, firing))
                .key(Style.solid(Role.SECONDARY), AIM.text("key.dots", stride == 1, stride));
        return moment.ghost().isPresent() ? picture.key(Style.GHOST, AIM.text("key.ghost")) : picture;
    }

    private void offset() {
        Vec corner = new Vec(to.x(), from.y());
        Style leg = Style.line(Role.COOL);
        double grown = Figures.grown(moment, "offset", progress);
        Marks.segment(sketch, from, from.toward(corner, grown), leg, moment.isAt("offset"));
        Marks.segment(sketch, corner, corner.toward(to, grown), leg, moment.isAt("offset"));
        Marks.rightAngle(sketch, from, corner, to);
        Marks.measure(sketch, from, corner, to, Text.formula("dx = {0:1}", to.x() - from.x()), Role.COOL);
        Marks.measure(sketch, corner, to, from, Text.formula("dy = {0:1}", to.y() - from.y()), Role.COOL);
    }

    private void aim(double aim) {
        double radius = 0.13 * view.width();
        double turned = aim * Figures.grown(moment, "aim", progress);
        Style wedge = moment.isAt("aim") ? Style.FOCUS : Style.tint(Role.RESULT, 0.2);
        sketch.sector(from, radius, 0, turned, wedge.outlined(Role.RESULT).width(1.5));
        sketch.line(
                from,
                from.plus(Vec.polar(turned, from.distanceTo(to))),
                Style.line(Role.RESULT).width(1.5).dashed());
        sketch.label(from, Vec.polar(aim / 2, radius), Text.formula("aim = {0:1}°", aim), Role.RESULT);
        if (moment.isAt("spread") && moment.output().size() > 1) {
            double arc = Numbers.clamp(moment.setup().get(AimSettings.ARC), -360, 360) * progress;
            sketch.sector(from, speed * stride * dots, aim - arc / 2, arc, Style.FOCUS);
        }
    }

    private void trails(Firing now) {
        List<Vec> steps = new ArrayList<>();
        moment.output()
                .subList(0, now.index())
                .forEach(shot -> steps.add(shot.velocity().times(stride)));
        Vec velocity = now.velocity();
        if (velocity != null) {
            steps.add(velocity.times(stride * Figures.grown(moment, "scale", progress)));
        }
        if (moment.output().size() <= MOST_LINES) {
            moment.ghost()
                    .ifPresent(right -> right.subList(0, steps.size())
                            .forEach(shot -> sketch.line(
                                    from, from.plus(shot.velocity().times(stride * dots)), Style.GHOST.width(1.5))));
            steps.forEach(step -> sketch.line(
                    from,
                    from.plus(step.times(dots)),
                    Style.line(Role.SECONDARY).width(1)));
        }
        Vec reach = velocity == null ? Vec.polar(now.heading(), speed * stride) : steps.get(now.index());
        Style current = velocity == null ? Style.line(Role.RESULT) : Style.line(Role.SECONDARY);
        Marks.segment(sketch, from, from.plus(reach.times(dots)), current, !moment.isAt("unit") && !moment.isLast());
        dots(steps.stream()
                .flatMap(step -> IntStream.rangeClosed(1, dots).mapToObj(dot -> from.plus(step.times(dot))))
                .toList());
    }

    private void dots(List<Vec> places) {
        if (moment.output().size() <= MOST_LINES) {
            places.forEach(place -> sketch.dot(place, 3.5, Style.solid(Role.SECONDARY)));
        } else {
            sketch.detail((detail, sight) -> detail.add(new Shape.Discs(
                    List.of(new Shape.Discs.Kind(2 / sight.scale(), Role.SECONDARY)),
                    sink -> places.forEach(place -> sink.disc(place.x(), place.y(), 0)))));
        }
    }
}

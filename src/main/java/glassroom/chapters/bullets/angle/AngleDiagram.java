package glassroom.chapters.bullets.angle;

import glassroom.algo.bullets.AngleLaunch.Label;
import glassroom.algo.bullets.LaunchedShot;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.Optional;

/** The unit circle with its arc and its two shadows. Beside it stand the waves, or at the end the velocity. */
final class AngleDiagram {
    private static final Topic<?, ?> ANGLE = AngleTopic.TOPIC;

    /** It has room on the right for the length of a short arc. */
    private static final Box VIEW = new Box(-1.25, -1.25, 3, 2.55);

    private static final Box CIRCLE_FRAME = new Box(0, 0, 0.62, 1);
    private static final Box SIDE_FRAME = new Box(0.62, 0, 0.38, 1);
    private static final Style ARC = Style.line(Role.RESULT).width(5);
    private static final double AXIS = 1.12;
    private static final double WEDGE = 0.24;
    private static final double NUDGE = 0.08;

    private final Sketch sketch = new Sketch();
    private final Moment<AngleInput, LaunchedShot> moment;
    private final double progress;
    private final LaunchedShot launch;

    /** The right answer, if this one is not. */
    private final Optional<LaunchedShot> ghost;

    AngleDiagram(Moment<AngleInput, LaunchedShot> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        launch = moment.output();
        ghost = moment.ghost()
                .filter(right -> AngleExercise.EXERCISE
                        .difference(moment.input(), launch, right)
                        .isPresent());
    }

    /** How much of a step's drawing shows: none before the step, and all after it or where there are no steps. */
    static double shown(Moment<?, ?> moment, Label label, double progress) {
        return moment.isLast() || moment.reached(label) ? DiagramParts.grown(moment, label, progress) : 0;
    }

    /** Other code may give any number, and one far off the circle is only written. */
    static boolean isDrawable(double shadow) {
        return Math.abs(shadow) <= AXIS;
    }

    Picture draw() {
        Panel circle = circle();
        Picture picture = side().map(side -> Picture.of(circle.framed(CIRCLE_FRAME), side.framed(SIDE_FRAME)))
                .orElseGet(() -> Picture.of(circle));
        if (ghost.isPresent()) {
            picture = picture.key(Style.GHOST, ANGLE.text("label.ghost"), sight -> moment.isLast());
        }
        return moment.steps().isEmpty() ? picture : picture.with(new AngleSum(moment).card());
    }

    private Optional<Panel> side() {
        boolean waves = moment.setup().get(AngleSettings.WAVES);
        boolean onlyVelocityShowsIt = ghost.filter(right -> Differences.near(point(launch), point(right))
                        && !Differences.near(launch.velocity(), right.velocity()))
                .isPresent();
        if (moment.isLast() && (!waves || onlyVelocityShowsIt)) {
            double grown = shown(moment, Label.SCALE, progress);
            return Optional.of(new VelocityFigure(launch.velocity(), ghost.map(LaunchedShot::velocity), grown).panel());
        }
        return waves ? Optional.of(new Waves(moment, progress).panel()) : Optional.empty();
    }

    Panel circle() {
        sketch.circle(Vec.ZERO, 1, Style.solid(Role.FLOOR).outlined(Role.MUTED).width(1.5));
        sketch.arrow(
                new Vec(-AXIS, 0),
                new Vec(AXIS + 0.08, 0),
                Style.line(Role.MUTED).width(1));
        sketch.arrow(
                new Vec(0, -AXIS),
                new Vec(0, AXIS + 0.08),
                Style.line(Role.MUTED).width(1));
        sketch.note(new Vec(AXIS + 0.08, -0.12), Text.plain("x"), Role.MUTED);
        sketch.note(new Vec(-0.12, AXIS + 0.05), Text.plain("y"), Role.MUTED);
        if (moment.isLast() || moment.reached(Label.RADIANS)) {
            arc();
        }
        angle();
        shadow(Label.COS, launch.cos(), new Vec(1, 0), Role.GOOD);
        shadow(Label.SIN, launch.sin(), new Vec(0, 1), Role.BAD);
        return sketch.panel(VIEW);
    }

    /** The angle that was asked for. It is dashed where the code went to another point. */
    private void angle() {
        double degrees = moment.input().degrees();
        Vec tip = Vec.polar(degrees, 1);
        boolean missed = ghost.isPresent() && moment.isLast() && !Differences.near(point(launch), tip);
        if (!moment.isLast() && !moment.reached(Label.COS)) {
            Marks.measure(sketch, Vec.ZERO, tip, Vec.polar(sweep(degrees) / 2, 1), Text.plain(1), Role.INK);
        }
        Marks.angle(sketch, Vec.ZERO, WEDGE, 0, sweep(degrees), Role.PRIMARY);
        sketch.line(
                Vec.ZERO, tip, missed ? Style.GHOST : Style.line(Role.PRIMARY).width(2.5));
        Marks.pointUnderKnob(sketch, tip, Style.solid(Role.PRIMARY));
        sketch.add(Handle.knob(AngleSettings.DEGREES.name(), AngleSettings.DEGREES.title(), tip, Role.PRIMARY, NUDGE));
        sketch.label(tip, Marks.toward(tip), AngleSum.degrees(degrees), Role.PRIMARY);
    }

    /** The way round the circle, with a notch at each radius that it has gone. Whole turns lie faded under it. */
    private void arc() {
        double turned = Angles.toDegrees(launch.radians());
        Text length = Text.formula("{0} rad", launch.radians());
        if (!Double.isFinite(turned)) {
            sketch.label(new Vec(0, -1), Sketch.ABOVE, length, Role.RESULT);
            return;
        }
        double sweep = sweep(turned);
        double drawn = sweep * shown(moment, Label.RADIANS, progress);
        if (moment.isAt(Label.RADIANS)) {
            Marks.glow(sketch, Sketch.arcPoints(Vec.ZERO, 1, 0, drawn));
        }
        if (Math.abs(turned) > 360) {
            sketch.circle(Vec.ZERO, 1, ARC.faded(0.35));
        } else {
            for (int radians = 1; Angles.toDegrees(radians) <= Math.abs(drawn); radians++) {
                double at = Math.copySign(Angles.toDegrees(radians), sweep);
                sketch.line(
                        Vec.polar(at, 0.93),
                        Vec.polar(at, 1.07),
                        Style.line(Role.RESULT).width(2));
            }
        }
        sketch.arc(Vec.ZERO, 1, 0, drawn, ARC);
        Sketch.arcPoints(Vec.ZERO, 1, 0, sweep).forEach(point -> sketch.keepClear(DiagramParts.around(point, 0.01)));
        Vec middle = Vec.polar(sweep / 2, 1);
        sketch.label(middle, Marks.toward(middle), length, Role.RESULT);
    }

    /** The point's shadow on one axis, and the dashed line along which it falls. */
    private void shadow(Label label, double length, Vec axis, Role role) {
        if (!moment.isLast() && !moment.reached(label)) {
            return;
        }
        Text name = Text.formula("{0} = {1}", Step.id(label), length);
        if (!isDrawable(launch.cos()) || !isDrawable(launch.sin())) {
            sketch.label(axis.times(0.5), Sketch.BELOW, name, role);
            return;
        }
        Vec point = point(launch);
        Vec foot = axis.times(length);
        double grown = shown(moment, label, progress);
        sketch.line(
                point, point.toward(foot, grown), Style.line(role).width(1.5).dashed());
        Marks.segment(sketch, Vec.ZERO, foot.times(grown), Style.line(role).width(5), moment.isAt(label));
        if (ghost.isPresent()) {
            sketch.dot(point, 5, Style.solid(Role.RESULT));
        }
        Marks.measure(sketch, Vec.ZERO, foot, point, name, role);
    }

    private static Vec point(LaunchedShot launch) {
        return new Vec(launch.cos(), launch.sin());
    }

    /** What is left of an angle after the whole turns before its last. */
    static double sweep(double degrees) {
        return Math.abs(degrees) <= 360 ? degrees : degrees % 360;
    }
}

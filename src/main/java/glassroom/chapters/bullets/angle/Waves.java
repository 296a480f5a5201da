package glassroom.chapters.bullets.angle;

import glassroom.algo.bullets.AngleLaunch.Label;
import glassroom.algo.bullets.LaunchedShot;
import glassroom.lesson.Moment;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Panel;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Step;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The two shadows as waves over the angle's own turn: the circle's rim laid out straight. Across, a unit is a radian. */
record Waves(Moment<AngleInput, LaunchedShot> moment, double progress) {
    static final String HANDLE = "along";

    private static final double TURN = 2 * Trig.PI;
    private static final Box VIEW = new Box(-1.7, -5.6, TURN + 2.5, 11.2);
    private static final double HEIGHT = 1.75;
    private static final double APART = 3.3;
    private static final int SAMPLES = 72;

    Panel panel() {
        Sketch sketch = new Sketch();
        for (int quarter = 0; quarter <= 4; quarter++) {
            double x = quarter * TURN / 4;
            for (double level : new double[] {-APART, APART}) {
                sketch.line(
                        new Vec(x, level - HEIGHT),
                        new Vec(x, level + HEIGHT),
                        Style.line(Role.GUIDE).width(1));
            }
        }
        wave(sketch, Label.COS, Trig::cos, moment.output().cos(), -APART, Role.GOOD);
        wave(sketch, Label.SIN, Trig::sin, moment.output().sin(), APART, Role.BAD);
        rim(sketch);
        return sketch.panel(VIEW);
    }

    private void rim(Sketch sketch) {
        sketch.line(Vec.ZERO, new Vec(TURN, 0), Style.line(Role.MUTED).width(1.5));
        for (int half = 0; half <= 2; half++) {
            sketch.line(
                    new Vec(half * Trig.PI, -0.15),
                    new Vec(half * Trig.PI, 0.15),
                    Style.line(Role.MUTED).width(1.5));
            sketch.note(
                    new Vec(half * Trig.PI, 0.75),
                    timesPi(2 * turn(moment.input().degrees()) + half),
                    Role.MUTED);
        }
        sketch.note(new Vec(-1.05, 0), Text.plain("rad"), Role.RESULT);
        double reached = along(Angles.toDegrees(moment.output().radians()));
        Vec start = new Vec(moment.output().radians() < 0 ? TURN : 0, 0);
        Vec end = start.toward(new Vec(reached, 0), AngleDiagram.shown(moment, Label.RADIANS, progress));
        if (start.distanceTo(end) > 0) {
            sketch.line(start, end, Style.line(Role.RESULT).width(5));
        }
        Vec knob = new Vec(along(moment.input().degrees()), 0);
        Marks.pointUnderKnob(sketch, knob, Style.solid(Role.PRIMARY));
        sketch.add(Handle.knob(HANDLE, AngleTopic.TOPIC.text("handle.along"), knob, Role.PRIMARY, Angles.toRadians(5)));
    }

    private void wave(Sketch sketch, Label label, DoubleUnaryOperator shadow, double value, double level, Role role) {
        boolean reached = moment.isLast() || moment.reached(label);
        sketch.line(
                new Vec(0, level), new Vec(TURN, level), Style.line(Role.MUTED).width(1));
        sketch.note(new Vec(-0.6, level - HEIGHT), Text.plain("1"), Role.MUTED);
        sketch.note(new Vec(-0.6, level + HEIGHT), Text.plain("−1"), Role.MUTED);
        sketch.note(new Vec(-1.05, level), Text.plain(Step.id(label)), reached ? role : Role.MUTED);
        sketch.polyline(
                IntStream.rangeClosed(0, SAMPLES)
                        .mapToDouble(sample -> TURN * sample / SAMPLES)
                        .mapToObj(x -> new Vec(x, level - HEIGHT * shadow.applyAsDouble(x)))
                        .toList(),
                Style.line(reached ? role : Role.GUIDE).width(2));
        double x = along(Angles.toDegrees(moment.output().radians()));
        if (reached && Double.isFinite(x) && AngleDiagram.isDrawable(value)) {
            Vec top = new Vec(x, level - HEIGHT * value * AngleDiagram.shown(moment, label, progress));
            Marks.segment(sketch, new Vec(x, level), top, Style.line(role).width(5), moment.isAt(label));
            sketch.dot(top, 4.5, Style.solid(role));
        }
    }

    private static Text timesPi(int count) {
        String size = Math.abs(count) == 1 ? "π" : Math.abs(count) + "π";
        return Text.plain(count == 0 ? "0" : (count < 0 ? "−" : "") + size);
    }

    /** The whole degrees at a place on the axis. They stay in the turn on show, so the axis holds still in a drag. */
    static double degreesAt(double x, double degreesOnShow) {
        int turn = turn(degreesOnShow);
        return 360.0 * turn + Numbers.clamp(Numbers.rint(Angles.toDegrees(x)), turn > 0 ? 1 : 0, turn < 0 ? 359 : 360);
    }

    /** Which turn an angle is in: 0 from 0° to 360°, 1 above that, and -1 below it. */
    private static int turn(double degrees) {
        double turns = AngleTopic.wound(degrees) / 360;
        return (int) (turns > 0 ? Math.ceil(turns) - 1 : Math.floor(turns));
    }

    /** The place of an angle within its turn. */
    private static double along(double degrees) {
        return Angles.toRadians(AngleTopic.wound(degrees) - 360.0 * turn(degrees));
    }
}

package glassroom.chapters.bullets.angle;

import glassroom.algo.bullets.AngleLaunch.Label;
import glassroom.algo.bullets.LaunchedShot;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.text.Rounding;
import glassroom.text.Text;
import java.util.List;

/** The current step's sum, with its live numbers. */
record AngleSum(Moment<AngleInput, LaunchedShot> moment) {
    /** As typed, with its sign and its whole turns, since the radians keep those too. */
    static Text degrees(double degrees) {
        return Text.formula("{0}°", Figures.of(degrees));
    }

    Card card() {
        return Card.below(1, List.of(row().lit(!moment.isAt(Label.START))));
    }

    private Card.Row row() {
        LaunchedShot launch = moment.output();
        if (moment.isAt(Label.START)) {
            return Card.Row.of(Role.MUTED, Text.formula("180° = π rad ≈ {0} rad", Trig.PI));
        } else if (moment.isAt(Label.RADIANS)) {
            return Card.Row.of(Role.RESULT, radians());
        } else if (moment.isAt(Label.COS)) {
            return Card.Row.of(Role.GOOD, shadow("cos", launch.cos()));
        } else if (moment.isAt(Label.SIN)) {
            return Card.Row.of(Role.BAD, shadow("sin", launch.sin()));
        }
        return Card.Row.of(Role.SECONDARY, velocity());
    }

    private Text radians() {
        Text degrees = Figures.of(moment.input().degrees());
        return moment.setup().isOn(AngleSettings.DEGREES_AS_RADIANS)
                ? AngleTopic.TOPIC.text("sum.unconverted", degrees)
                : Text.formula(
                        "{0} × π / 180 {1} {2} rad",
                        degrees,
                        sign(moment.output().radians()),
                        moment.output().radians());
    }

    private Text shadow(String name, double value) {
        return Text.formula(
                "{0}({1}) {2} {3}",
                name, moment.output().radians(), sign(moment.output().radians()), value);
    }

    private static String sign(double radians) {
        return radians == 0 ? "=" : "≈";
    }

    private Text velocity() {
        LaunchedShot launch = moment.output();
        double speed = Figures.shown(moment.input().speed());
        Vec unit = moment.setup().isOn(AngleSettings.SWAPPED)
                ? new Vec(launch.sin(), launch.cos())
                : new Vec(launch.cos(), launch.sin());
        boolean addsUp = Rounding.sign(
                                speed * Rounding.shown(unit.x(), 2),
                                launch.velocity().x(),
                                2)
                        .equals("=")
                && Rounding.sign(
                                speed * Rounding.shown(unit.y(), 2),
                                launch.velocity().y(),
                                2)
                        .equals("=");
        return AngleTopic.TOPIC.text("sum.velocity", Figures.of(speed), unit, addsUp, launch.velocity());
    }
}

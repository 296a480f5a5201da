package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/** The heading and the velocity of the current bullet, with each number filled in as the code gets to it. */
final class AimCard {
    private static final Topic<?, ?> AIM = AimTopic.TOPIC;

    private AimCard() {}

    static Card of(Moment<AimInput, List<AimedShot>> moment, Optional<ShotInProgress> firing) {
        boolean atVelocity = moment.isAt(Label.UNIT, Label.SCALE, Label.WHOLE_STEPS);
        return Card.below(
                2,
                List.of(
                        heading(moment, firing).lit(!atVelocity),
                        velocity(moment, firing).lit(atVelocity)));
    }

    private static Row heading(Moment<AimInput, List<AimedShot>> moment, Optional<ShotInProgress> firing) {
        Values offset = Figures.of(moment.latest(Label.OFFSET).orElseThrow(), "dx", "dy");
        Text call = new Text.Formula(
                moment.setup().isOn(AimSettings.PLAIN_ATAN) ? "atan({dy} / {dx})" : "atan2({dy}, {dx})",
                offset.asMap());
        if (!moment.reached(Label.AIM)) {
            return Row.of(Role.MUTED, AIM.text("card.heading", call));
        }
        double aim = moment.latest(Label.AIM).orElseThrow().number("aim");
        Text sum = firing.filter(now -> moment.input().count() > 1)
                .map(now -> turnSum(aim, now.turn()))
                .orElse(Text.formula("{0}{1? + 360°|} = {2}", call, Figures.shown(aim) < 0, Figures.heading(aim)));
        return Row.of(Role.RESULT, AIM.text("card.heading", sum));
    }

    /** Such as "350° + 15° − 360° = 5°". */
    static Text turnSum(double aim, double turn) {
        double from = Rounding.heading(aim, 1);
        double to = Rounding.heading(aim + turn, 1);
        double laps = 360 * Numbers.rint((to - from - turn) / 360);
        String sign = Rounding.sign(Figures.shown(from) + Figures.shown(turn) + laps, to, 1);
        return Text.formula(
                "{0}{1}{2} {3} {4}",
                Figures.heading(aim), term(turn), laps == 0 ? Text.NONE : term(laps), sign, Figures.heading(to));
    }

    private static Text term(double degrees) {
        return Text.formula(" {0?−|+} {1}°", degrees < 0, Figures.of(Math.abs(degrees)));
    }

    private static Row velocity(Moment<AimInput, List<AimedShot>> moment, Optional<ShotInProgress> firing) {
        double speed = moment.input().speed();
        Vec unit = firing.map(ShotInProgress::unit).orElse(null);
        Vec velocity = firing.map(ShotInProgress::velocity).orElse(null);
        if (unit == null || velocity == null) {
            return Row.of(Role.MUTED, AIM.text("card.velocity", Text.formula("{0} × (cos, sin)", Figures.of(speed))));
        }
        Vec shown = unit.snapped(0.01).times(Figures.shown(speed));
        String sign =
                Rounding.sign(shown.x(), velocity.x(), 1).equals("=") ? Rounding.sign(shown.y(), velocity.y(), 1) : "≈";
        Text sum = Text.formula(
                "{0} × {1} {2} {3}",
                Figures.of(speed), unit, moment.isAt(Label.WHOLE_STEPS) ? "→" : sign, Figures.of(velocity));
        return Row.of(Role.SECONDARY, AIM.text("card.velocity", sum));
    }
}

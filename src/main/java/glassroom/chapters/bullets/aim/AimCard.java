package glassroom.chapters.bullets.aim;

import glassroom.algo.bullets.Aim.Label;
import glassroom.algo.bullets.AimedShot;
import glassroom.lesson.Moment;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;

/** The heading and the velocity of the current bullet, with each number filled in as the code gets to it. */
final class AimCard {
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
        Values offset = moment.latest(Label.OFFSET).orElseThrow();
        Text call = new Text.Formula(
                moment.setup().isOn(AimSettings.PLAIN_ATAN) ? "atan({dy:1} / {dx:1})" : "atan2({dy:1}, {dx:1})",
                offset.asMap());
        if (moment.input().count() == 1) {
            return moment.latest(Label.AIM)
                    .map(values ->
                            Row.of(Role.RESULT, Text.formula("heading = {0} = {1:1}°", call, values.number("aim"))))
                    .orElse(Row.of(Role.MUTED, Text.formula("heading = {0}", call)));
        }
        return firing.map(now -> Row.of(
                        Role.RESULT,
                        Text.formula(
                                "heading = {0} {1?−|+} {2:1}° → {3:1}°",
                                call, now.turn() < 0, Math.abs(now.turn()), now.heading())))
                .orElse(Row.of(Role.MUTED, Text.formula("heading = {0} + turn", call)));
    }

    private static Row velocity(Moment<AimInput, List<AimedShot>> moment, Optional<ShotInProgress> firing) {
        double speed = moment.input().speed();
        boolean cut = moment.isAt(Label.WHOLE_STEPS);
        return firing.filter(now -> now.velocity() != null)
                .map(now -> Row.of(
                        Role.SECONDARY,
                        Text.formula("velocity = {0} × {1} {2?→|=} {3}", speed, now.unit(), cut, now.velocity())))
                .orElse(Row.of(Role.MUTED, Text.formula("velocity = {0} × (cos, sin)", speed)));
    }
}

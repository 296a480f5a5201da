package glassroom.chapters.room.turn;

import glassroom.algo.room.Smoothing;
import glassroom.algo.room.Turn.Label;
import glassroom.chapters.room.figures.SumFormat;
import glassroom.lesson.Moment;
import glassroom.math.Angles;
import glassroom.math.Numbers;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.List;

/** The current step's sum, with its live numbers. */
record TurnSum(Moment<TurnInput, Double> moment) {
    private static final int WEIGHT_DECIMALS = 3;

    Card card() {
        return Card.below(1, List.of(row().lit(!moment.isAt(Label.START))));
    }

    private Card.Row row() {
        Values step = moment.step().values();
        TurnInput input = moment.input();
        double raw = input.to() - input.from();
        if (moment.isAt(Label.GAP)) {
            String result = Degrees.result(Degrees.onDial(input.to()) - Degrees.onDial(input.from()), raw);
            return row(
                    Label.GAP,
                    Role.RESULT,
                    Text.formula("{0} − {1} {2}", Degrees.heading(input.to()), Degrees.heading(input.from()), result));
        } else if (moment.isAt(Label.WRAP)) {
            double gap = step.number("gap");
            return row(
                    Label.WRAP,
                    Role.RESULT,
                    gap == raw
                            ? Text.of("turn.sum.short", Degrees.signed(gap))
                            : Text.formula("{0} {1}", Degrees.signed(raw), Degrees.result(Degrees.shown(raw), gap)));
        } else if (moment.isAt(Label.WEIGHT)) {
            return row(Label.WEIGHT, Role.INK, weight(step));
        } else if (moment.isAt(Label.TURN)) {
            return row(Label.TURN, Role.GOOD, heading(step));
        }
        return row(Label.GAP, Role.MUTED, Text.of("turn.sum.rule"));
    }

    private Text weight(Values step) {
        double weight = step.number("weight");
        String figure = SumFormat.of(weight, WEIGHT_DECIMALS);
        if (moment.setup().isOn(TurnSettings.FIXED_WEIGHT)) {
            return Text.of("turn.sum.fixed", figure);
        }
        double rate = step.number("rate");
        int frameRate = moment.input().frameRate();
        double share = SumFormat.shown(rate) / frameRate;
        if (moment.input().smoothing() == Smoothing.EXACT) {
            return Text.formula(
                    share < 0
                            ? "clamp(1 − exp(−{0} × 1/{1})) {2} {3}"
                            : "1 − exp(−rate × dt) = 1 − exp(−{0} × 1/{1}) {2} {3}",
                    SumFormat.factor(rate),
                    frameRate,
                    weight == 0 ? "=" : "≈",
                    figure);
        }
        return Text.formula(
                share < 0 || share > 1
                        ? "clamp(rate × dt) = clamp({0} × 1/{1}) {2} {3}"
                        : "rate × dt = {0} × 1/{1} {2} {3}",
                SumFormat.of(rate),
                frameRate,
                Rounding.sign(Numbers.clamp(share, 0, 1), weight, WEIGHT_DECIMALS),
                figure);
    }

    private Text heading(Values step) {
        double from = Degrees.onDial(moment.input().from());
        double gap = Degrees.shown(step.number("gap"));
        double weight = Rounding.shown(step.number("weight"), WEIGHT_DECIMALS);
        double heading = Degrees.onDial(moment.output());
        return Text.formula(
                "{0} + {1} × {2} {3} ({4} rad)",
                Degrees.signed(from),
                SumFormat.bracketed(Degrees.signed(gap)),
                SumFormat.of(weight, WEIGHT_DECIMALS),
                Degrees.result(from + gap * weight, heading),
                Angles.toRadians(heading));
    }

    private static Card.Row row(Label label, Role role, Text sum) {
        return Card.Row.of(role, Text.of("turn.row." + Step.id(label)), sum);
    }
}

package glassroom.chapters.bullets.lead;

import glassroom.algo.bullets.Intercept;
import glassroom.algo.bullets.Lead.Label;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;

/** The condition for a meeting, the equation that it gives, and the sum of the current step. */
record LeadCard(Moment<LeadInput, Intercept> moment) {
    private static final Topic<?, ?> LEAD = LeadTopic.TOPIC;

    Card card() {
        LeadInput input = moment.input();
        List<Row> rows = new ArrayList<>();
        Text condition = LEAD.text(
                "card.condition", Figures.of(input.offset()), Figures.of(input.velocity()), Figures.of(input.speed()));
        rows.add(Row.of(Role.INK, condition).lit(moment.isAt(Label.OFFSET)));
        moment.latest(Label.EQUATION)
                .ifPresent(terms -> rows.add(Row.of(Role.INK, equation(terms)).lit(moment.isAt(Label.EQUATION))));
        if (!moment.isAt(Label.OFFSET, Label.EQUATION)) {
            rows.add(Row.of(Role.RESULT, sum(moment.step())).lit(true));
        }
        return Card.below(3, rows);
    }

    private static Text equation(Values terms) {
        double b = terms.number("b");
        return Text.formula(
                "{0} t² {1?−|+} {2} t + {3} = 0",
                Figures.of(terms.number("a")),
                Figures.shown(b) < 0,
                Figures.of(Math.abs(b)),
                Figures.of(terms.number("c")));
    }

    /** The working of a step that comes after the equation, or takes its place. */
    Text sum(Step step) {
        LeadInput input = moment.input();
        Values values = step.values();
        if (step.is(Label.STRAIGHT, Label.PRESENT)) {
            return LEAD.text("card.point", Figures.of(input.to()));
        } else if (step.is(Label.POINT)) {
            return LEAD.text("card.point", point(input, moment.output()));
        } else if (step.is(Label.GUESS)) {
            double distance = values.number("distance");
            return Text.formula(
                    "t = {0} / {1} {2}",
                    Figures.of(distance),
                    Figures.of(input.speed()),
                    quotient(Figures.shown(distance), Figures.shown(input.speed()), values));
        }
        Values terms = moment.latest(Label.EQUATION).orElseThrow();
        double a = Figures.shown(terms.number("a"));
        double b = Figures.shown(terms.number("b"));
        double c = Figures.shown(terms.number("c"));
        if (step.is(Label.LINEAR)) {
            return values.number("time") >= 0
                    ? Text.formula("t = {0} / {1} {2}", Figures.of(c), Figures.of(-b), quotient(c, -b, values))
                    : LEAD.text("card.never");
        }
        double discriminant = moment.latest(Label.DISCRIMINANT).orElseThrow().number("discriminant");
        if (step.is(Label.DISCRIMINANT)) {
            return Text.formula(
                    "D = {0} − 4 × {1} × {2} {3}",
                    Figures.squared(b), factor(a), Figures.of(c), Figures.result(b * b - 4 * a * c, discriminant));
        }
        return Text.formula(
                "t = ({0} − √{1}) / (2 × {2}) {3}",
                Figures.of(-b),
                Figures.of(discriminant),
                factor(a),
                quotient(-b - Math.sqrt(Figures.shown(discriminant)), 2 * a, values));
    }

    private static Text quotient(double above, double below, Values values) {
        double time = values.number("time");
        return below == 0 ? Text.formula("≈ {0}", Figures.of(time)) : Figures.result(above / below, time);
    }

    private static Text factor(double number) {
        return Text.formula(number < 0 ? "({0})" : "{0}", Figures.of(number));
    }

    private static Text point(LeadInput input, Intercept shot) {
        Vec worked = shown(input.to()).plus(shown(input.velocity()).times(Figures.shown(shot.time())));
        return Text.formula(
                "{0} + {1} × {2} {3?=|≈} {4}",
                Figures.of(input.to()),
                Figures.of(input.velocity()),
                Figures.of(shot.time()),
                shown(worked).distanceTo(shown(shot.point())) == 0,
                Figures.of(shot.point()));
    }

    private static Vec shown(Vec point) {
        return new Vec(Figures.shown(point.x()), Figures.shown(point.y()));
    }
}

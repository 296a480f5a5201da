package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.Parabola;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What the chain of guards has found so far, and the jump's formulas with their live numbers. */
record Checklist(Moment<Setup, GapTopic.Outcome> moment) {
    /** Each as its question and its value. */
    List<Row> guards() {
        List<Row> rows = new ArrayList<>();
        rows.add(guard(
                "timers", List.of("tick", "due"), "", moment.reached("due") ? Text.of("gap.value.due") : Text.NONE));

        rows.add(guard("interval", List.of("checking"), "waiting", seconds("waiting", "check")));
        rows.add(guard("cooldown", List.of("rested"), "cooling", seconds("cooling", "cooldown")));
        rows.add(
                moment.setup().isOn(GapTopic.NO_FLOOR_CHECK)
                        ? Row.check(null, Text.of("gap.guard.floor"), Text.of("gap.value.skipped"))
                        : guard("floor", List.of("grounded"), "airborne", Text.NONE));
        rows.add(guard(
                "direction",
                List.of("heading"),
                "still",
                value("heading", values -> Text.of("gap.value.direction", values.number("direction") > 0))));
        rows.add(guard(
                        "gap",
                        List.of("gap"),
                        "floor",
                        value(
                                "aim",
                                values -> Text.formula(
                                        "x = {0:0}",
                                        values.get("from", Vec.class).x())))
                .lit(moment.isAt("aim", "gap", "floor")));
        rows.add(action());
        return rows;
    }

    private Row guard(String name, List<String> passes, String fails, Text value) {
        String[] passing = passes.toArray(String[]::new);
        boolean passed = moment.reached(passing);
        Boolean verdict = (passed || moment.reached(fails)) ? passed : null;
        return Row.check(verdict, Text.of("gap.guard." + name), value).lit(moment.isAt(passing) || moment.isAt(fails));
    }

    private Row action() {
        if (moment.isAt("delay")) {
            return Row.check(true, Text.of("gap.guard.delay"), seconds("delay", "delay"))
                    .lit(true);
        }
        Text note = moment.isAt("dropped")
                ? Text.of("gap.value.dropped")
                : value("jump", values -> Text.of("gap.value.jump", values.flag("dryRun"), values.number("jumpSpeed")));
        return guard("jump", List.of("jump"), "dropped", note);
    }

    /** Each as its name, its rule and its working. */
    List<Row> formulas() {
        Parabola jump = moment.output().jump();
        double speed = Math.abs(jump.velocity().x());
        double up = -jump.velocity().y();
        // The reach is left for the learner until the end, because it settles the prediction.
        Text reach = moment.isLast() ? amount(jump.reach(), "{0:1}") : Text.formula("?");
        List<Row> rows = new ArrayList<>();
        rows.add(formula(
                "airtime",
                Text.formula("2 × {0:0} / {1:0} = {2} s", up, jump.gravity(), amount(jump.airtime(), "{0:2}"))));
        rows.add(formula(
                "apex",
                Text.formula("{0:0}² / (2 × {1:0}) = {2} px", up, jump.gravity(), amount(jump.apex(), "{0:1}"))));
        rows.add(formula("reach", Text.formula("{0:0} × {1} = {2} px", speed, amount(jump.airtime(), "{0:3}"), reach)));
        moment.output().forecast().measured().filter(flight -> moment.isLast()).ifPresent(flight -> {
            double needed = flight.flown() - flight.margin();
            Text working = Text.formula("{0:1} − {1:1} = {2:1} px", flight.flown(), needed, flight.margin());
            rows.add(formula("margin", working));
        });
        return rows;
    }

    private static Row formula(String name, Text working) {
        return Row.of(Role.RESULT, Text.of("gap.formula." + name), Text.of("gap.formula." + name + ".rule"), working);
    }

    private static Text amount(double value, String template) {
        return Text.formula(Double.isFinite(value) ? template : "∞", value);
    }

    private Text seconds(String label, String name) {
        return value(label, values -> Text.formula("{0} s", values.number(name)));
    }

    private Text value(String label, Function<Values, Text> text) {
        return moment.latest(label).map(text).orElse(Text.NONE);
    }
}

package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.FloorRay;
import glassroom.algo.gaps.GapJump.Label;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.Moment;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the chain of guards has found so far, and the jump's formulas with their live numbers. */
record GapChecklist(Moment<GapInput, JumpDecision> moment) {
    /** Each as its question and its value. */
    List<Row> guards() {
        JumpTimers timers = moment.output().timers();
        FloorRay ray = moment.output().ray();
        Text direction = Text.of("gap.value.direction", moment.input().direction() > 0);
        Text rayX =
                ray == null ? Text.NONE : Text.formula("x = {0:0}", ray.from().x());
        return List.of(
                Row.check(true, Text.of("gap.guard.timers"), once(Label.DUE, Text.of("gap.value.due")))
                        .lit(moment.isAt(Label.TICK, Label.DUE)),
                guard("interval", Label.CHECKING, Label.WAITING, once(Label.WAITING, seconds(timers.check()))),
                guard("cooldown", Label.RESTED, Label.COOLING, once(Label.COOLING, seconds(timers.cooldown()))),
                moment.setup().isOn(GapSettings.NO_FLOOR_CHECK)
                        ? Row.check(null, Text.of("gap.guard.floor"), Text.of("gap.value.skipped"))
                        : guard("floor", Label.GROUNDED, Label.AIRBORNE, Text.NONE),
                guard("direction", Label.HEADING, Label.STILL, once(Label.HEADING, direction)),
                guard("gap", Label.GAP, Label.FLOOR, once(Label.AIM, rayX))
                        .lit(moment.isAt(Label.AIM, Label.GAP, Label.FLOOR)),
                action());
    }

    private Row guard(String name, Label passes, Label fails, Text value) {
        boolean passed = reached(passes);
        Boolean verdict = (passed || reached(fails)) ? passed : null;
        return Row.check(verdict, Text.of("gap.guard." + name), value).lit(moment.isAt(passes, fails));
    }

    private Row action() {
        JumpDecision decision = moment.output();
        if (reached(Label.DELAY)) {
            return Row.check(
                            true,
                            Text.of("gap.guard.delay"),
                            seconds(decision.timers().delay()))
                    .lit(moment.isAt(Label.DELAY));
        }
        Text jump = Text.of(
                "gap.value.jump",
                decision.outcome() == JumpOutcome.DRY_RUN,
                moment.input().tuning().jumpSpeed());
        Text note = reached(Label.DROPPED) ? Text.of("gap.value.dropped") : once(Label.JUMP, jump);
        return guard("jump", Label.JUMP, Label.DROPPED, note);
    }

    /** Each as its name, its rule and its working. */
    List<Row> formulas() {
        Parabola jump = moment.input().jump();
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
        Optional<Flight> measured =
                moment.isLast() ? GapReport.of(moment).forecast().measured() : Optional.empty();
        measured.ifPresent(flight -> {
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

    private static Text seconds(double seconds) {
        return Text.formula("{0} s", seconds);
    }

    /** A value that shows only once a step has been reached. */
    private Text once(Label label, Text value) {
        return reached(label) ? value : Text.NONE;
    }

    private boolean reached(Label label) {
        return moment.steps().isEmpty() ? GapReport.of(moment).impliedSteps().contains(label) : moment.reached(label);
    }
}

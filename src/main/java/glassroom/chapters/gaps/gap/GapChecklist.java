package glassroom.chapters.gaps.gap;

import glassroom.algo.gaps.GapJump.Label;
import glassroom.algo.gaps.JumpDecision;
import glassroom.algo.gaps.JumpOutcome;
import glassroom.algo.gaps.JumpTimers;
import glassroom.chapters.gaps.physics.Parabola;
import glassroom.lesson.Moment;
import glassroom.picture.Card;
import glassroom.picture.Card.Mark;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The card beside the scene: the guards in their order, which give way to the jump's formulas once it jumps. */
record GapChecklist(Moment<GapInput, JumpDecision> moment) {
    private static final double WIDTH_EMS = 15;

    /** @param flight the forecast's, once the run has ended */
    Card card(Optional<Flight> flight) {
        Optional<Flight> jump = flight.filter(any -> moment.output().outcome() == JumpOutcome.JUMP
                && moment.input().body().onFloor());
        List<Row> rows = new ArrayList<>(jump.isPresent() ? List.of() : guards());
        rows.add(action());
        jump.ifPresent(flown -> rows.addAll(formulas(flown)));
        return Card.right(WIDTH_EMS, rows);
    }

    private List<Row> guards() {
        JumpTimers timers = moment.output().timers();
        Row tick = row(true, "timers", Text.NONE, Label.TICK);
        if (reached(Label.DUE)) {
            return List.of(tick, row(true, "due", Text.NONE, Label.DUE));
        }
        return List.of(
                tick,
                guard("interval", Label.CHECKING, Label.WAITING, once(Label.WAITING, seconds(timers.check()))),
                guard("cooldown", Label.RESTED, Label.COOLING, once(Label.COOLING, seconds(timers.cooldown()))),
                moment.setup().isOn(GapSettings.NO_FLOOR_CHECK)
                        ? row(null, "floor", Text.of("gap.value.skipped"))
                        : guard("floor", Label.GROUNDED, Label.AIRBORNE, Text.NONE),
                guard("direction", Label.HEADING, Label.STILL, Text.NONE),
                row(verdict(Label.GAP, Label.FLOOR), "gap", Text.NONE, Label.AIM, Label.GAP, Label.FLOOR));
    }

    private Row action() {
        JumpDecision decision = moment.output();
        if (reached(Label.DELAY)) {
            return row(true, "delay", seconds(decision.timers().delay()), Label.DELAY);
        }
        Text jump = Text.of(
                "gap.value.jump",
                decision.outcome() == JumpOutcome.DRY_RUN,
                moment.input().tuning().jumpSpeed());
        Text note = reached(Label.DROPPED) ? Text.of("gap.value.dropped") : once(Label.JUMP, jump);
        return guard("jump", Label.JUMP, Label.DROPPED, note);
    }

    private Row guard(String name, Label passes, Label fails, Text value) {
        // Other code that goes on where ours stops has not passed the guard.
        boolean skipped = moment.steps().isEmpty()
                && reached(passes)
                && moment.ghost()
                        .filter(right -> new GapReport(moment.input(), right, GapDecider.REFERENCE).lastStep() == fails)
                        .isPresent();
        return skipped && fails != Label.DROPPED
                ? row(null, name, Text.of("gap.value.skipped"))
                : row(verdict(passes, fails), name, value, passes, fails);
    }

    /** A guard that was passed at an earlier step fades. Each row is one cell, so that none is squeezed by another. */
    private Row row(@Nullable Boolean verdict, String name, Text value, Label... steps) {
        Text title = Text.of("gap.guard." + name);
        Row row = Row.check(verdict, value.equals(Text.NONE) ? title : Text.formula("{0}  {1}", title, value))
                .lit(moment.isAt(steps));
        return row.mark() == Mark.PASSED && !row.lit() ? new Row(row.cells(), Role.MUTED, Mark.PASSED, false) : row;
    }

    private @Nullable Boolean verdict(Label passes, Label fails) {
        return (reached(passes) || reached(fails)) ? reached(passes) : null;
    }

    /** Over level ground the reach decides. Where a ledge or a ceiling ends the flight, the apex does. */
    private static List<Row> formulas(Flight flight) {
        Parabola jump = flight.path();
        if (!Double.isFinite(jump.airtime())) {
            return List.of(rule("airtime"), Row.of(Role.RESULT, Text.of("gap.formula.endless")));
        }
        return flight.isLevel()
                ? List.of(
                        rule("airtime"),
                        Row.of(Role.RESULT, JumpSums.airtime(jump)),
                        rule("reach"),
                        Row.of(Role.RESULT, JumpSums.reach(jump)))
                : List.of(rule("apex"), Row.of(Role.RESULT, JumpSums.apex(jump)));
    }

    private static Row rule(String name) {
        return Row.of(Role.MUTED, Text.of("gap.formula." + name));
    }

    private static Text seconds(double seconds) {
        return Text.of("gap.value.seconds", seconds);
    }

    /** A value that shows only once a step has been reached. */
    private Text once(Label label, Text value) {
        return reached(label) ? value : Text.NONE;
    }

    private boolean reached(Label label) {
        return moment.steps().isEmpty() ? GapReport.of(moment).impliedSteps().contains(label) : moment.reached(label);
    }
}

package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision;
import glassroom.algo.room.Vision.Label;
import glassroom.algo.room.Vision.Sight;
import glassroom.lesson.Moment;
import glassroom.math.Angles;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Function;

/** The three tests with their numbers and marks, and the angle test again as a dot product. */
record VisionCard(Moment<VisionInput, Sight> moment) {
    Card card() {
        return Card.belowOrRight(4, List.of(range(), angle(), dotForm(), wall()));
    }

    private Card.Row range() {
        return row(
                "range",
                "inRange",
                step -> Text.formula(
                        "{0:1} px {2?≤|>} {1:1} px",
                        step.number("distance"),
                        step.number("range"),
                        step.flag("inRange")),
                Label.RANGE);
    }

    private Card.Row angle() {
        return row(
                "angle",
                "inCone",
                step -> step.has("dot")
                        ? Text.of(
                                "vision.sum.raw",
                                step.number("dot"),
                                Angles.cos(step.number("halfAngle")),
                                step.flag("inCone"))
                        : Text.formula(
                                "|{0:1}°| {2?≤|>} {1:1}°",
                                step.number("angle"),
                                step.number("halfAngle"),
                                step.flag("inCone")),
                Label.CONE,
                Label.DOT);
    }

    private Card.Row dotForm() {
        Text sum = Text.NONE;
        if (moment.reached(Label.CONE, Label.DOT)) {
            Sight right = moment.ghost().orElse(moment.output());
            double half = moment.input().cone().halfAngle();
            sum = Text.of(
                    "vision.sum.dot",
                    Angles.cos(right.angle()),
                    right.verdict() != Vision.Verdict.ANGLE,
                    half,
                    Angles.cos(half));
        }
        return Card.Row.of(Role.MUTED, Text.of("vision.row.dot"), sum);
    }

    private Card.Row wall() {
        Text name = Text.of("vision.row.wall");
        if (moment.setup().isOn(VisionSettings.NO_RAY)) {
            return Card.Row.check(null, name, Text.of("vision.sum.skipped"));
        }
        long cells = moment.past().stream().filter(step -> step.is(Label.CELL)).count();
        if (moment.isAt(Label.CELL) && moment.step().values().flag("blocked")) {
            return Card.Row.check(
                            false,
                            name,
                            Text.of("vision.sum.blocked", moment.step().values().get("cell", Cell.class)))
                    .lit(true);
        }
        if (moment.isAt(Label.CELL, Label.SEEN)) {
            return Card.Row.check(moment.isAt(Label.SEEN) ? true : null, name, Text.of("vision.sum.clear", cells))
                    .lit(true);
        }
        return waiting(name);
    }

    private Card.Row row(String name, String verdict, Function<Values, Text> sum, Label... labels) {
        Text title = Text.of("vision.row." + name);
        return moment.latest(labels)
                .map(step -> Card.Row.check(step.flag(verdict), title, sum.apply(step)))
                .orElseGet(() -> waiting(title))
                .lit(moment.isAt(labels));
    }

    private Card.Row waiting(Text name) {
        return Card.Row.check(null, name, moment.isLast() ? Text.of("vision.sum.needless") : Text.formula("?"));
    }
}

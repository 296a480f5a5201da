package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision.Label;
import glassroom.algo.room.Vision.Sight;
import glassroom.lesson.Moment;
import glassroom.math.Angles;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.function.Function;

/** The three tests, with their numbers and marks. */
record VisionCard(Moment<VisionInput, Sight> moment) {
    Card card() {
        return Card.belowOrRight(
                3,
                List.of(
                        row("range", "inRange", VisionCard::range, Label.RANGE),
                        row("angle", "inCone", this::angle, Label.CONE, Label.DOT),
                        wall()));
    }

    private static Text range(Values step) {
        return Text.formula(
                "{0:1} px {2?≤|>} {1:0} px", step.number("distance"), step.number("range"), step.flag("inRange"));
    }

    /** While it is the test in hand, it is also given as a dot product, where that agrees with the code. */
    private Text angle(Values step) {
        double half = step.number("halfAngle");
        boolean inCone = step.flag("inCone");
        if (step.has("dot")) {
            return Text.of("vision.sum.raw", step.number("dot"), Angles.cos(half), inCone);
        }
        double angle = Math.abs(step.number("angle"));
        Text sum = Text.formula("{0:1}° {2?≤|>} {1:0}°", angle, half, inCone);
        return moment.isAt(Label.CONE) && !moment.isLast() && angle <= 180
                ? Text.of("vision.sum.dot", sum, Angles.cos(angle), inCone, Angles.cos(half))
                : sum;
    }

    private Card.Row wall() {
        Text name = Text.of("vision.row.wall");
        if (moment.setup().isOn(VisionSettings.NO_RAY)) {
            return Card.Row.check(null, name, Text.of("vision.sum.skipped"));
        } else if (moment.isAt(Label.CELL)) {
            Values step = moment.step().values();
            boolean blocked = step.flag("blocked");
            Text found = Text.of("vision.sum.cell", step.get("cell", Cell.class), blocked);
            return Card.Row.check(blocked ? false : null, name, found).lit(true);
        }
        return moment.isAt(Label.SEEN) ? Card.Row.check(true, name, Text.of("vision.sum.clear")) : waiting(name);
    }

    private Card.Row row(String name, String verdict, Function<Values, Text> sum, Label... labels) {
        Text title = Text.of("vision.row." + name);
        return moment.latest(labels)
                .map(step -> Card.Row.check(step.flag(verdict), title, sum.apply(step)))
                .orElseGet(() -> waiting(title))
                .lit(moment.isAt(labels));
    }

    private Card.Row waiting(Text name) {
        return Card.Row.check(null, name, moment.isLast() ? Text.of("vision.sum.needless") : Text.NONE);
    }
}

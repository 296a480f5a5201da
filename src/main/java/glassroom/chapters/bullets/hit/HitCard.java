package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The hit test's three questions, each filled in as the code gets to it. */
final class HitCard {
    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    private HitCard() {}

    static Card of(Moment<HitInput, OptionalDouble> moment) {
        Row touch = touch(moment).lit(moment.isAt(Label.LIMIT, Label.JUMP, Label.OFFSET, Label.SQUARE, Label.COMPARE));
        if (moment.setup().isOn(HitSettings.NO_SWEEP)) {
            return Card.belowOrRight(3, List.of(touch, Row.of(Role.MUTED, HIT.text("card.unswept"))));
        }
        return Card.belowOrRight(
                3,
                List.of(
                        touch,
                        line(moment).lit(moment.isAt(Label.AWAY, Label.ALONG, Label.SIDE, Label.WIDE, Label.BACK)),
                        time(moment).lit(moment.isAt(Label.TIME, Label.LATE))));
    }

    private static Row touch(Moment<HitInput, OptionalDouble> moment) {
        Values radii = moment.latest(Label.LIMIT).orElseThrow();
        String sum = moment.setup().isOn(HitSettings.UNSQUARED) ? "{ra:1} + {rb:1}" : "({ra:1} + {rb:1})²";
        Text limit = new Text.Formula(sum + " = {limit:1}", radii.asMap());
        Text squared = moment.latest(Label.SQUARE)
                .<Text>map(values -> new Text.Formula("({dx:1})² + ({dy:1})² = {squared:1}", values.asMap()))
                .orElse(Text.formula("dx² + dy²"));
        Boolean touching = moment.latest(Label.COMPARE)
                .map(values -> values.flag("touching"))
                .orElse(null);
        // In two cells, so that it takes two lines when the card is narrow.
        return Row.check(touching, HIT.text("card.touch"), squared, DiagramParts.atMost(Text.NONE, limit, touching));
    }

    private static Row line(Moment<HitInput, OptionalDouble> moment) {
        if (moment.reached(Label.AWAY)) {
            return Row.check(false, HIT.text("card.away"));
        }
        Text squared = moment.latest(Label.SIDE)
                .map(values -> values.number("side"))
                .map(side -> Text.formula("side² = {0:1}² = {1:1}", side, side * side))
                .orElse(Text.formula("side²"));
        Boolean near = moment.reached(Label.WIDE, Label.BACK) ? moment.reached(Label.BACK) : null;
        Text limit =
                Text.formula("{0:1}", moment.latest(Label.LIMIT).orElseThrow().number("limit"));
        return test(near, "card.line", squared, limit);
    }

    private static Row time(Moment<HitInput, OptionalDouble> moment) {
        Text time = moment.latest(Label.TIME)
                .<Text>map(values -> new Text.Formula("({along:1} − {back:1}) / {length:1} = {time}", values.asMap()))
                .orElse(Text.formula("(along − back) / length"));
        Boolean soon = (moment.reached(Label.TIME) && moment.isLast())
                ? moment.output().isPresent()
                : null;
        return test(soon, "card.time", time, Text.formula("1"));
    }

    private static Row test(@Nullable Boolean passed, String name, Text left, Text right) {
        return Row.check(passed, HIT.text(name), DiagramParts.atMost(left, right, passed));
    }
}

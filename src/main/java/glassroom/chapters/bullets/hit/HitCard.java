package glassroom.chapters.bullets.hit;

import glassroom.chapters.bullets.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Setup;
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

    static Card of(Moment<Setup, OptionalDouble> moment) {
        Row touch = touch(moment).lit(moment.isAt("limit", "jump", "offset", "square", "compare"));
        if (moment.setup().isOn(HitTopic.NO_SWEEP)) {
            return Card.belowOrRight(3, List.of(touch, Row.of(Role.MUTED, HIT.text("card.unswept"))));
        }
        return Card.belowOrRight(
                3,
                List.of(
                        touch,
                        line(moment).lit(moment.isAt("away", "along", "side", "wide", "back")),
                        time(moment).lit(moment.isAt("time", "late"))));
    }

    private static Row touch(Moment<Setup, OptionalDouble> moment) {
        Values radii = moment.latest("limit").orElseThrow();
        String sum = moment.setup().isOn(HitTopic.UNSQUARED) ? "{ra:1} + {rb:1}" : "({ra:1} + {rb:1})²";
        Text limit = new Text.Formula(sum + " = {limit:1}", radii.asMap());
        Text squared = moment.latest("square")
                .<Text>map(values -> new Text.Formula("({dx:1})² + ({dy:1})² = {squared:1}", values.asMap()))
                .orElse(Text.formula("dx² + dy²"));
        Boolean touching =
                moment.latest("compare").map(values -> values.flag("touching")).orElse(null);
        // In two cells, so that it takes two lines when the card is narrow.
        return Row.check(touching, HIT.text("card.touch"), squared, Figures.atMost(Text.NONE, limit, touching));
    }

    private static Row line(Moment<Setup, OptionalDouble> moment) {
        if (moment.reached("away")) {
            return Row.check(false, HIT.text("card.away"));
        }
        Text squared = moment.latest("side")
                .map(values -> values.number("side"))
                .map(side -> Text.formula("side² = {0:1}² = {1:1}", side, side * side))
                .orElse(Text.formula("side²"));
        Boolean near = moment.reached("wide", "back") ? moment.reached("back") : null;
        Text limit = Text.formula("{0:1}", moment.latest("limit").orElseThrow().number("limit"));
        return test(near, "card.line", squared, limit);
    }

    private static Row time(Moment<Setup, OptionalDouble> moment) {
        Text time = moment.latest("time")
                .<Text>map(values -> new Text.Formula("({along:1} − {back:1}) / {length:1} = {time}", values.asMap()))
                .orElse(Text.formula("(along − back) / length"));
        Boolean soon =
                (moment.reached("time") && moment.isLast()) ? moment.output().isPresent() : null;
        return test(soon, "card.time", time, Text.formula("1"));
    }

    private static Row test(@Nullable Boolean passed, String name, Text left, Text right) {
        return Row.check(passed, HIT.text(name), Figures.atMost(left, right, passed));
    }
}

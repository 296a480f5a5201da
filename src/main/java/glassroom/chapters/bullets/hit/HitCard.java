package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.OptionalDouble;

/** The sums of the test on show, each filled in as the code gets to it. */
final class HitCard {
    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    private HitCard() {}

    static Card distance(Moment<HitInput, OptionalDouble> moment) {
        Row limit = Row.of(
                Role.INK,
                HIT.text("card.limit", limitSum(moment.latest(Label.LIMIT).orElseThrow())));
        Row squared = moment.latest(Label.SQUARE)
                .map(values -> Row.of(Role.INK, HIT.text("label.squared", squareSum(values))))
                .orElse(Row.of(Role.MUTED, HIT.text("label.squared", "dx² + dy²")));
        return Card.below(
                3,
                List.of(
                        limit.lit(moment.isAt(Label.LIMIT)),
                        squared.lit(moment.isAt(Label.OFFSET, Label.SQUARE)),
                        touch(moment).lit(moment.reached(Label.COMPARE))));
    }

    static Card sweep(Moment<HitInput, OptionalDouble> moment) {
        boolean timing = moment.reached(Label.BACK);
        return Card.below(
                3,
                List.of(touch(moment), course(moment).lit(!timing), time(moment).lit(timing)));
    }

    /** Such as "(13 + 20)² = 1089". */
    static Text limitSum(Values values) {
        double bullet = values.number("bulletRadius");
        double ship = values.number("shipRadius");
        double limit = values.number("limit");
        double shown = Figures.shown(bullet) + Figures.shown(ship);
        boolean squared = limit != values.number("reach");
        return Text.formula(
                squared ? "({0} + {1})² {2}" : "{0} + {1} {2}",
                Figures.of(bullet),
                Figures.of(ship),
                Figures.result(squared ? shown * shown : shown, limit));
    }

    /** Such as "24² + (-18)² = 900". */
    static Text squareSum(Values values) {
        double dx = values.number("dx");
        double dy = values.number("dy");
        Vec shown = new Vec(Figures.shown(dx), Figures.shown(dy));
        return Text.formula(
                "{0} + {1} {2}",
                Figures.squared(dx), Figures.squared(dy), Figures.result(shown.dot(shown), values.number("squared")));
    }

    /** Such as "√(169 − 5²) = 12". */
    static Text backSum(Values values) {
        double limit = values.number("limit");
        double side = Figures.shown(values.number("side"));
        Text result = Figures.result(Math.sqrt(Math.max(0, Figures.shown(limit) - side * side)), values.number("back"));
        return Text.formula("√({0} − {1}) {2}", Figures.of(limit), Figures.squared(values.number("side")), result);
    }

    /** Such as "(30 − 12) / 40 = 0.45". */
    static Text timeSum(Values values) {
        double shown = (Figures.shown(values.number("along")) - Figures.shown(values.number("back")))
                / Figures.shown(values.number("length"));
        Values written = Figures.of(values, "along", "back", "length")
                .and("sign", Rounding.sign(shown, values.number("time"), 2));
        return new Text.Formula("({along} − {back}) / {length} {sign} {time}", written.asMap());
    }

    private static Row touch(Moment<HitInput, OptionalDouble> moment) {
        Text name = moment.input().move().isZero()
                ? HIT.text("card.touch")
                : HIT.text("card.touchAt", moment.setup().isOn(HitSettings.NO_SWEEP));
        return moment.latest(Label.COMPARE)
                .map(values -> DiagramParts.atMost(
                        name, Figures.of(values.number("squared")), limit(moment), values.flag("touching")))
                .orElse(DiagramParts.check(null, name));
    }

    private static Row course(Moment<HitInput, OptionalDouble> moment) {
        if (moment.reached(Label.AWAY)) {
            return DiagramParts.check(false, HIT.text("card.away"));
        }
        return moment.latest(Label.WIDE, Label.BACK)
                .map(values -> DiagramParts.atMost(
                        HIT.text("card.line"),
                        Figures.squared(values.number("side")),
                        limit(moment),
                        moment.reached(Label.BACK)))
                .orElse(DiagramParts.check(null, HIT.text("card.line")));
    }

    private static Row time(Moment<HitInput, OptionalDouble> moment) {
        return moment.latest(Label.TIME)
                .map(values -> DiagramParts.atMost(
                        HIT.text("card.time"),
                        timeSum(values),
                        Text.plain(1),
                        moment.output().isPresent()))
                .orElse(DiagramParts.check(null, HIT.text("card.time")));
    }

    private static Text limit(Moment<HitInput, OptionalDouble> moment) {
        return Figures.of(moment.latest(Label.LIMIT).orElseThrow().number("limit"));
    }
}

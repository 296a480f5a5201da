package glassroom.chapters.bullets.bounce;

import glassroom.algo.bullets.Bounce.Label;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;

/** The one sum that the current step does. */
final class BounceCard {
    private BounceCard() {}

    static Card of(Moment<BounceInput, Vec> moment) {
        return Card.below(1, List.of(Card.Row.of(Role.INK, sum(moment)).lit(true)));
    }

    /** Such as "(4, 0) + (0, -3) = (4, -3)". */
    static Text plus(Vec slide, Vec back) {
        return Text.formula(
                "{0} + {1} {2}",
                Figures.of(slide), Figures.of(back), result(shown(slide).plus(shown(back)), slide.plus(back)));
    }

    private static Text sum(Moment<BounceInput, Vec> moment) {
        Vec velocity = moment.input().velocity();
        Values values = moment.step().values();
        if (moment.isAt(Label.UNIT, Label.RAW)) {
            Vec normal = moment.input().normal();
            return BounceTopic.TOPIC.text(
                    moment.isAt(Label.RAW) ? "card.raw" : "card.unit", Figures.of(normal.length()));
        } else if (moment.isAt(Label.DOT)) {
            return Text.formula("dot = {0}", Figures.dotSum(velocity, values.get("n", Vec.class)));
        } else if (moment.isAt(Label.LEAVING)) {
            return BounceTopic.TOPIC.text("card.leaving", Figures.of(values.number("dot")));
        } else if (moment.isAt(Label.AFTER)) {
            return Text.formula(
                    "slide + back = {0}", plus(values.get("slide", Vec.class), values.get("back", Vec.class)));
        }
        Vec into = values.get("into", Vec.class);
        if (moment.isAt(Label.INTO)) {
            Vec n = values.get("n", Vec.class);
            double dot = values.number("dot");
            Vec fromShown = new Vec(Rounding.shown(n.x(), 2), Rounding.shown(n.y(), 2)).times(Figures.shown(dot));
            return Text.formula("into = {0} × {1} {2}", Figures.of(dot), n, result(fromShown, into));
        } else if (moment.isAt(Label.SLIDE)) {
            Text result = result(shown(velocity).minus(shown(into)), values.get("slide", Vec.class));
            return Text.formula("slide = {0} − {1} {2}", Figures.of(velocity), Figures.of(into), result);
        }
        double factor = -values.number("restitution");
        Text result = result(shown(into).times(Rounding.shown(factor, 2)), values.get("back", Vec.class));
        return Text.formula("back = {0:2} × {1} {2}", factor, Figures.of(into), result);
    }

    private static Text result(Vec fromShown, Vec result) {
        return Text.formula("{0?=|≈} {1}", shown(fromShown).minus(shown(result)).isZero(), Figures.of(result));
    }

    private static Vec shown(Vec vector) {
        return new Vec(Figures.shown(vector.x()), Figures.shown(vector.y()));
    }
}

package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;

/** The one sum that the current step does. */
final class LaserCard {
    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;

    private LaserCard() {}

    static Card of(Moment<LaserInput, BeamContact> moment) {
        return Card.below(1, List.of(row(moment).lit(true)));
    }

    /** Such as "√(15² + 20²) = 25". */
    static Text distanceSum(Vec gap) {
        Vec shown = new Vec(Figures.shown(gap.x()), Figures.shown(gap.y()));
        return Text.formula(
                "√({0} + {1}) {2}",
                Figures.squared(Math.abs(gap.x())),
                Figures.squared(Math.abs(gap.y())),
                Figures.result(shown.length(), gap.length()));
    }

    private static Row row(Moment<LaserInput, BeamContact> moment) {
        Box box = moment.input().beam().box();
        double radius = moment.input().radius();
        BeamContact contact = moment.output();
        Values values = moment.step().values();
        if (moment.isAt(Label.OFFSET)) {
            return Row.of(Role.INK, LASER.text("card.offset"));
        } else if (moment.isAt(Label.AXIS)) {
            Text angle = Figures.heading(values.get("axis", Vec.class).heading());
            return Row.of(Role.INK, Text.formula("axis = (cos {0}, sin {0})", angle));
        } else if (moment.isAt(Label.ALONG, Label.ACROSS)) {
            Vec axis = moment.latest(Label.AXIS).orElseThrow().get("axis", Vec.class);
            Text sum = Figures.dotSum(
                    values.get("offset", Vec.class), moment.isAt(Label.ALONG) ? axis : axis.perpendicular());
            return Row.of(Role.INK, Text.formula("{0} = {1}", moment.step().label(), sum));
        } else if (moment.isAt(Label.FRAME, Label.CLAMP)) {
            return Row.of(Role.INK, LASER.text("card.limits", Figures.of(box.right()), Figures.of(box.bottom())));
        } else if (moment.isAt(Label.DISTANCE)) {
            return Row.of(
                    Role.INK,
                    LASER.text("label.distance", distanceSum(contact.local().minus(values.get("nearest", Vec.class)))));
        } else if (moment.isAt(Label.GROWN)) {
            return DiagramParts.check(
                    contact.hit(),
                    LASER.text("card.box", Figures.of(box.right() + radius), Figures.of(box.bottom() + radius)));
        }
        return DiagramParts.atMost(
                LASER.text("card.touch"),
                Figures.against(contact.distance(), radius),
                Figures.of(radius),
                contact.hit());
    }
}

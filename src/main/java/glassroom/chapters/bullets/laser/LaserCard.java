package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.List;

/** The clamp and the comparison, with each number filled in as the code gets to it. */
final class LaserCard {
    private LaserCard() {}

    static Card of(Moment<LaserInput, BeamContact> moment) {
        if (moment.steps().isEmpty()) {
            return Card.below(1, List.of(Row.check(moment.output().hit(), distance(moment))));
        }
        return Card.below(
                2,
                List.of(
                        nearest(moment).lit(moment.isAt(Label.CLAMP)),
                        verdict(moment).lit(moment.reached(Label.DISTANCE))));
    }

    private static Row nearest(Moment<LaserInput, BeamContact> moment) {
        Beam beam = moment.input().beam();
        Object point = moment.reached(Label.ACROSS) ? moment.output().local() : "(along, across)";
        Text clamp = Text.formula("nearest = clamp({0:1}, ±{1:1}, ±{2:1})", point, beam.length() / 2, beam.width() / 2);
        return moment.latest(Label.CLAMP)
                .map(values ->
                        Row.of(Role.RESULT, Text.formula("{0} = {1:1}", clamp, values.get("nearest", Vec.class))))
                .orElse(Row.of(Role.MUTED, clamp));
    }

    private static Row verdict(Moment<LaserInput, BeamContact> moment) {
        double radius = moment.input().radius();
        Boolean hit = moment.isLast() ? moment.output().hit() : null;
        if (BeamScene.testsGrownBox(moment)) {
            Box box = moment.input().beam().box().grown(radius);
            return Row.check(hit, LaserTopic.TOPIC.text("card.box", box.right(), box.bottom()));
        }
        Text distance = moment.reached(Label.DISTANCE) ? distance(moment) : Text.formula("distance");
        return Row.check(hit, DiagramParts.atMost(distance, Text.formula("radius = {0}", radius), hit));
    }

    private static Text distance(Moment<LaserInput, BeamContact> moment) {
        return Text.formula("distance = {0}", moment.output().distance());
    }
}

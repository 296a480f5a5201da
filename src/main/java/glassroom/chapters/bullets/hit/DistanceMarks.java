package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.OptionalDouble;

/** The working of a test at one instant: the two radii, and the right triangle between the centres. */
record DistanceMarks(Sketch sketch, Moment<HitInput, OptionalDouble> moment, double progress) {
    void draw() {
        HitInput input = moment.input();
        Vec bullet = moment.reached(Label.JUMP) ? input.end() : input.a();
        Vec ship = input.b();
        Vec apart = ship.minus(bullet);
        Vec level = new Vec(ship.x(), bullet.y());
        // Of the two possible corners, the one on the other side from the move leaves its arrow clear.
        Vec path = moment.reached(Label.JUMP) ? input.move().times(-1) : input.move();
        boolean levelFirst = apart.cross(level.minus(bullet)) * apart.cross(path) <= 0;
        Vec corner = levelFirst ? level : new Vec(bullet.x(), ship.y());
        if (moment.isAt(Label.LIMIT)) {
            radius(bullet, apart.heading(), input.ra(), corner, Role.SECONDARY);
            radius(ship, apart.heading() + 180, input.rb(), corner, Role.PRIMARY);
        }
        if (moment.reached(Label.OFFSET)) {
            legs(bullet, corner, ship, levelFirst);
        }
        moment.latest(Label.SQUARE).ifPresent(values -> {
            Vec tip = bullet.toward(ship, DiagramParts.grown(moment, Label.SQUARE, progress));
            Marks.segment(sketch, bullet, tip, Style.line(Role.INK), moment.isAt(Label.SQUARE, Label.COMPARE));
            if (moment.isAt(Label.SQUARE)) {
                Text squared = HitTopic.TOPIC.text("label.squared", Figures.of(values.number("squared")));
                Marks.measure(sketch, bullet, ship, corner, squared, Role.INK);
            }
        });
        if (moment.setup().isOn(HitSettings.UNSQUARED) && moment.reached(Label.COMPARE)) {
            double tested = Math.sqrt(moment.latest(Label.LIMIT).orElseThrow().number("limit"));
            sketch.circle(ship, tested, SweepMarks.RING);
            sketch.label(
                    ship, new Vec(0, -tested), HitTopic.TOPIC.text("label.tested", Figures.of(tested)), Role.PRIMARY);
        }
        if (moment.isLast()) {
            boolean hit = moment.output().isPresent();
            // Midway between the rims, in the gap or the overlap.
            Vec between = bullet.plus(apart.normalized().times((apart.length() + input.ra() - input.rb()) / 2));
            Vec out = apart.perpendicular().times(apart.cross(corner.minus(bullet)) > 0 ? -1 : 1);
            LabelSide side = new LabelSide(out.heading(), Math.min(input.ra(), input.rb()) / 2);
            sketch.label(between, side, HitTopic.TOPIC.text("label.verdict", hit), DiagramParts.harm(hit));
        }
    }

    private void radius(Vec centre, double heading, double length, Vec corner, Role role) {
        Vec rim = centre.plus(Vec.polar(heading, length));
        Marks.segment(
                sketch, centre, centre.toward(rim, progress), Style.line(role).width(3), true);
        Marks.measure(sketch, centre, rim, corner, Figures.of(length), role);
    }

    private void legs(Vec bullet, Vec corner, Vec ship, boolean levelFirst) {
        Style leg = Style.line(Role.COOL).width(2.5);
        double grown = DiagramParts.grown(moment, Label.OFFSET, progress);
        Marks.segment(sketch, bullet, bullet.toward(corner, grown), leg, moment.isAt(Label.OFFSET));
        Marks.segment(sketch, corner, corner.toward(ship, grown), leg, moment.isAt(Label.OFFSET));
        Marks.rightAngle(sketch, bullet, corner, ship);
        Text dx = Text.formula("dx = {0}", Figures.of(ship.x() - bullet.x()));
        Text dy = Text.formula("dy = {0}", Figures.of(ship.y() - bullet.y()));
        Marks.measure(sketch, bullet, corner, ship, levelFirst ? dx : dy, Role.COOL);
        Marks.measure(sketch, corner, ship, bullet, levelFirst ? dy : dx, Role.COOL);
    }
}

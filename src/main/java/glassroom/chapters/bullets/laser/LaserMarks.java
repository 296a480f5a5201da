package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.chapters.bullets.diagram.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.settings.Type;
import glassroom.math.Vec;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;

/**
 * The working of the current step, and only as much of the earlier steps' as it needs.
 *
 * @param beam as it is drawn, like the ship
 */
record LaserMarks(Sketch sketch, Moment<LaserInput, BeamContact> moment, double progress, Beam beam, Vec ship) {
    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;
    private static final double FARTHEST_DRAWN = 10 * Type.FARTHEST;

    void draw() {
        Vec local = moment.output().local();
        if (moment.steps().isEmpty()) {
            moment.ghost().ifPresent(this::ghost);
            answer(local, moment.output().distance());
        } else if (moment.isLast() || moment.reached(Label.CLAMP)) {
            nearest(local);
        } else {
            if (moment.reached(Label.AXIS)) {
                axis(local);
            }
            if (moment.reached(Label.ALONG)) {
                projections(local);
            } else {
                offset(local);
            }
        }
    }

    /** Other code may give a place or a distance that cannot be drawn. The distance is a ring round the ship. */
    private void answer(Vec local, double distance) {
        if (local.length() < FARTHEST_DRAWN) {
            projections(local);
        }
        if (distance > 0 && distance < FARTHEST_DRAWN) {
            sketch.circle(ship, distance, Style.line(Role.RESULT).width(1.5));
        }
        Text text = LASER.text(
                "label.distance", Figures.against(distance, moment.input().radius()));
        sketch.label(ship, new LabelSide(beam.angle(), moment.input().radius()), text, Role.RESULT);
    }

    private void ghost(BeamContact right) {
        Vec local = moment.output().local();
        if (!Differences.near(local.x(), right.local().x())
                || !Differences.near(local.y(), right.local().y())) {
            sketch.polyline(List.of(beam.centre(), foot(right.local()), ship), Style.GHOST);
        }
        if (!Differences.near(moment.output().distance(), right.distance())) {
            Vec nearest = beam.toWorld(beam.box().nearest(right.local()));
            sketch.circle(ship, right.distance(), Style.GHOST);
            sketch.label(
                    nearest,
                    Marks.toward(nearest.minus(ship)),
                    LASER.text("label.ghost", Figures.of(right.distance())),
                    Role.MUTED);
        }
    }

    private void offset(Vec local) {
        Vec tip = beam.centre().toward(ship, DiagramParts.grown(moment, Label.OFFSET, progress));
        Marks.segment(sketch, beam.centre(), tip, Style.line(Role.INK), moment.isAt(Label.OFFSET));
        Text text = Text.formula("offset = {0}", Figures.of(ship.minus(beam.centre())));
        Marks.measure(sketch, beam.centre(), ship, foot(local), text, Role.INK);
    }

    private void axis(Vec local) {
        Vec half = new Vec(Math.max(beam.length() / 2, Math.abs(local.x())), 0);
        sketch.line(
                beam.toWorld(half.times(-1)),
                beam.toWorld(half),
                Style.line(Role.SECONDARY).width(1).dashed());
        if (moment.isAt(Label.AXIS)) {
            Vec tip = beam.toWorld(half.times(0.5));
            Marks.glow(sketch, List.of(beam.centre(), tip));
            sketch.arrow(beam.centre(), tip, Style.line(Role.SECONDARY).width(3));
            Text text = Text.formula("axis = {0}", moment.step().values().get("axis", Vec.class));
            Marks.measure(sketch, beam.centre(), tip, ship, text, Role.SECONDARY);
        }
    }

    /** The way from the laser's centre to the ship, first along the laser and then across it. */
    private void projections(Vec local) {
        Vec centre = beam.centre();
        Vec foot = foot(local);
        Vec end = beam.toWorld(local);
        Vec along = centre.toward(foot, DiagramParts.grown(moment, Label.ALONG, progress));
        Marks.segment(sketch, centre, along, Style.line(Role.GOOD).width(3), moment.isAt(Label.ALONG));
        Marks.rightAngle(sketch, centre, foot, end);
        Marks.measure(sketch, centre, foot, end, Text.formula("along = {0}", Figures.of(local.x())), Role.GOOD);
        if (moment.isAt(Label.ALONG)) {
            sketch.line(foot, end, Style.line(Role.MUTED).width(1).dashed());
            return;
        }
        Vec across = foot.toward(end, DiagramParts.grown(moment, Label.ACROSS, progress));
        Marks.segment(sketch, foot, across, Style.line(Role.COOL).width(3), moment.isAt(Label.ACROSS));
        Marks.measure(sketch, foot, end, centre, Text.formula("across = {0}", Figures.of(local.y())), Role.COOL);
    }

    private void nearest(Vec local) {
        Vec inFrame = moment.latest(Label.CLAMP).orElseThrow().get("nearest", Vec.class);
        Vec nearest = beam.toWorld(inFrame);
        double outward = beam.angle() + (local.y() < 0 ? -90 : 90);
        if (moment.isAt(Label.CLAMP)) {
            Vec sliding = ship.toward(nearest, progress);
            sketch.line(ship, sliding, Style.line(Role.RESULT).width(1.5).dashed());
            sketch.dot(sliding, 10, Style.FOCUS);
            sketch.dot(sliding, 4.5, Style.solid(Role.RESULT));
            sketch.label(
                    nearest,
                    new LabelSide(outward + 180, 0),
                    LASER.text("label.nearest", Figures.of(inFrame)),
                    Role.RESULT);
            sketch.label(ship, new LabelSide(outward, 0), Figures.of(local), Role.PRIMARY);
            return;
        }
        Vec tip = nearest.toward(ship, DiagramParts.grown(moment, Label.DISTANCE, progress));
        Marks.segment(sketch, nearest, tip, Style.line(Role.RESULT).width(3), moment.isAt(Label.DISTANCE));
        sketch.dot(nearest, 4.5, Style.solid(Role.RESULT));
        double radius = moment.input().radius();
        double toShip = inFrame.equals(local) ? outward : ship.minus(nearest).heading();
        // On the laser's side, so that the gap between it and the ship stays in sight.
        Text distance =
                LASER.text("label.distance", Figures.against(moment.output().distance(), radius));
        sketch.label(nearest, new LabelSide(toShip + 180, 0), distance, Role.RESULT);
        if (moment.isAt(Label.COMPARE)) {
            Vec rim = Vec.polar(toShip + 90, radius);
            sketch.line(ship, ship.plus(rim), Style.line(Role.PRIMARY).width(3));
            sketch.label(ship, rim, LASER.text("label.radius", Figures.of(radius)), Role.PRIMARY);
        }
    }

    private Vec foot(Vec local) {
        return beam.toWorld(new Vec(local.x(), 0));
    }
}

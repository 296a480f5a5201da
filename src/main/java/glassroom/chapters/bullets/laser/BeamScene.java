package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What both panels draw: the beam, its hit region, the player and the two projections.
 *
 * @param beam as it lies in this panel
 * @param local the player's place in the beam's frame, as the output gives it
 */
record BeamScene(Sketch sketch, Moment<LaserInput, BeamContact> moment, double progress, Beam beam, Vec local) {
    static final Style BEAM = Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY);
    static final Style REGION = Style.tint(Role.BAD, 0.12).outlined(Role.BAD).width(1.5);
    static final Style GROWN_BOX = Style.line(Role.MUTED).width(1).dashed();
    private static final Style PLAYER = Style.tint(Role.PRIMARY, 0.25).outlined(Role.PRIMARY);

    /** Whether the run ends by testing the box grown by the radius, in place of the distance. */
    static boolean testsGrownBox(Moment<?, ?> moment) {
        return moment.steps().stream().anyMatch(step -> step.is(Label.GROWN));
    }

    void bodies(Vec player) {
        if (moment.isLast()) {
            region();
        }
        sketch.polygon(beam.corners(beam.box()), BEAM);
        if (moment.reached(Label.AXIS)) {
            double reach = Math.max(beam.length() / 2, Math.abs(local.x()));
            Style axis = Style.line(Role.SECONDARY).width(1).dashed();
            Marks.segment(
                    sketch,
                    beam.toWorld(new Vec(-reach, 0)),
                    beam.toWorld(new Vec(reach, 0)),
                    axis,
                    moment.isAt(Label.AXIS));
        }
        sketch.circle(player, moment.input().radius(), PLAYER);
        sketch.dot(player, 3, Style.solid(Role.PRIMARY));
    }

    /** Where the player's centre is hit: the beam with a border of one radius, which is round at the corners. */
    private void region() {
        double border = moment.input().radius() * progress;
        List<Vec> corners = beam.corners(beam.box());
        List<Vec> round = IntStream.range(0, corners.size())
                .mapToObj(i -> Sketch.arcPoints(corners.get(i), border, beam.angle() + 90 * i, 90))
                .flatMap(List::stream)
                .toList();
        boolean grown = testsGrownBox(moment);
        sketch.polygon(beam.corners(beam.box().grown(border)), grown ? REGION : GROWN_BOX);
        sketch.polygon(round, grown ? Style.GHOST : REGION);
    }

    /** The way from the beam's centre to the player, first along the beam and then across it. */
    void projections(boolean named) {
        Vec centre = beam.centre();
        Vec foot = beam.toWorld(new Vec(local.x(), 0));
        Vec player = beam.toWorld(local);
        double width = named ? 3 : 1.5;
        if (moment.isLast() || moment.reached(Label.ALONG)) {
            Vec tip = centre.toward(foot, DiagramParts.grown(moment, Label.ALONG, progress));
            Marks.segment(sketch, centre, tip, Style.line(Role.GOOD).width(width), named && moment.isAt(Label.ALONG));
            Marks.rightAngle(sketch, centre, foot, player);
            if (named) {
                Marks.measure(
                        sketch,
                        centre,
                        foot,
                        player,
                        Text.formula("along = {0:1}", moment.output().local().x()),
                        Role.GOOD);
            }
        }
        if (moment.isLast() || moment.reached(Label.ACROSS)) {
            Vec tip = foot.toward(player, DiagramParts.grown(moment, Label.ACROSS, progress));
            Marks.segment(sketch, foot, tip, Style.line(Role.COOL).width(width), named && moment.isAt(Label.ACROSS));
            if (named) {
                Marks.measure(
                        sketch,
                        foot,
                        player,
                        centre,
                        Text.formula("across = {0:1}", moment.output().local().y()),
                        Role.COOL);
            }
        }
    }
}

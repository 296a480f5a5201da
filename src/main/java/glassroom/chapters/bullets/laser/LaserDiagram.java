package glassroom.chapters.bullets.laser;

import glassroom.algo.bullets.BeamContact;
import glassroom.algo.bullets.LaserHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.LabelSide;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The laser and the ship. The scene turns until the laser lies level for the clamp, and turns back for the verdict. */
final class LaserDiagram {
    /** The ship's handle while the scene is turned. */
    static final String TURNED_SHIP = "local";

    private static final Topic<?, ?> LASER = LaserTopic.TOPIC;
    private static final Style BEAM = Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY);
    private static final Style GROWN_BOX = Style.line(Role.BAD).width(1.5);

    private final Sketch sketch = new Sketch();
    private final Moment<LaserInput, BeamContact> moment;
    private final double progress;
    private final double radius;
    private final Box view;

    /** By how many degrees the scene is turned. */
    private final double turn;

    /** As the code sees it, which may be along a wrong axis, and where it is drawn. */
    private final Beam beam;

    private final Vec ship;

    LaserDiagram(Moment<LaserInput, BeamContact> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        LaserInput input = moment.input();
        radius = input.radius();
        view = LaserSettings.FRAMING.view(moment.setup());
        double angle =
                wrongAxis().map(Vec::heading).orElse(Angles.wrap(input.beam().angle()));
        turn = -angle * levelled();
        Vec pivot = LaserSettings.pivot(moment.setup());
        beam = input.beam().placed(pivot.plus(input.beam().centre().minus(pivot).rotated(turn)), angle + turn);
        ship = pivot.plus(input.player().minus(pivot).rotated(turn));
    }

    /** The axis that the code projects onto, if that is not the beam's. */
    private Optional<Vec> wrongAxis() {
        return moment.steps().stream()
                .filter(step -> step.is(Label.AXIS))
                .map(step -> step.values().get("axis", Vec.class))
                .filter(axis -> !axis.equals(Vec.polar(moment.input().beam().angle(), 1)))
                .findFirst();
    }

    /** How far the scene has turned, from 0 in the world to 1 in the laser's frame. */
    private double levelled() {
        if (moment.isLast()) {
            return moment.steps().isEmpty() ? 0 : 1 - progress;
        }
        return moment.reached(Label.FRAME) ? DiagramParts.grown(moment, Label.FRAME, progress) : 0;
    }

    Picture draw() {
        boolean level = moment.isAt(Label.FRAME, Label.CLAMP, Label.DISTANCE);
        if (!level) {
            sketch.graphPaper(DiagramParts.SQUARE);
        }
        if (wrongAxis().isPresent()) {
            Beam real = moment.input().beam();
            sketch.polygon(real.corners(real.box()), Style.GHOST);
        }
        sketch.polygon(beam.corners(beam.box()), BEAM);
        if (moment.isAt(Label.GROWN)) {
            regions();
        }
        sketch.circle(ship, radius, DiagramParts.SHIP);
        new LaserMarks(sketch, moment, progress, beam, ship).draw();
        sketch.dot(ship, 3, Style.solid(Role.INK));
        if (!level) {
            names();
        }
        // The projections start at the laser's centre, which a close-up leaves out.
        boolean whole = moment.input().isSeenCloseUp() && !level && !moment.isLast();
        if (!whole) {
            handles(level);
        }
        Picture picture = Picture.of(sketch.panel(whole ? overview() : view));
        if (moment.isAt(Label.GROWN)) {
            picture = picture.key(GROWN_BOX, LASER.text("key.box")).key(Style.GHOST, LASER.text("key.region"));
        }
        if (wrongAxis().isPresent()) {
            picture = picture.key(BEAM, LASER.text("key.tested")).key(Style.GHOST, LASER.text("key.real"));
        }
        return moment.steps().isEmpty() ? picture : picture.with(LaserCard.of(moment));
    }

    /** For an answer that puts the ship elsewhere: its old place is only outlined, and has no verdict. */
    Picture beforeMove() {
        sketch.graphPaper(DiagramParts.SQUARE);
        sketch.polygon(beam.corners(beam.box()), BEAM);
        sketch.circle(ship, radius, Style.GHOST);
        names(Text.of("bullets.label.before"), Role.PRIMARY);
        return Picture.of(sketch.panel(view));
    }

    private Box overview() {
        Box both = view.union(Box.holding(beam.centre()));
        return both.grown(0.1 * Math.max(both.width(), both.height()));
    }

    /** Where the ship's centre is hit: the box that the code tests, and the true border, which has round corners. */
    private void regions() {
        List<Vec> corners = beam.corners(beam.box());
        sketch.polygon(beam.corners(beam.box().grown(radius)), GROWN_BOX);
        sketch.polygon(
                IntStream.range(0, corners.size())
                        .mapToObj(i -> Sketch.arcPoints(corners.get(i), radius, beam.angle() + 90 * i, 90))
                        .flatMap(List::stream)
                        .toList(),
                Style.GHOST);
    }

    private void names() {
        boolean hit = moment.output().hit();
        boolean wrong = moment.ghost().filter(right -> right.hit() != hit).isPresent();
        Text name = moment.isLast() ? LASER.text("label.verdict", hit, wrong) : LASER.text("label.ship");
        names(name, moment.isLast() && hit ? Role.BAD : Role.PRIMARY);
    }

    private void names(Text shipName, Role shipRole) {
        Vec local = ship.minus(beam.centre()).rotated(-beam.angle());
        double outward = beam.angle() + (local.y() < 0 ? -90 : 90);
        sketch.label(ship, new LabelSide(outward, radius), shipName, shipRole);
        double along = moment.input().isSeenCloseUp()
                ? beam.box().nearest(local).x()
                : -Math.copySign(0.3 * beam.length(), local.x());
        sketch.label(
                beam.toWorld(new Vec(along, 0)),
                new LabelSide(outward + 180, beam.width() / 2),
                LASER.text("name"),
                Role.SECONDARY);
    }

    private void handles(boolean level) {
        double nudge = Framing.nudge(view);
        boolean turned = level && turn != 0;
        sketch.add(Handle.body(
                turned ? TURNED_SHIP : "player", LASER.text("label.ship"), DiagramParts.around(ship, radius), nudge));
        if (!level) {
            Beam real = moment.input().beam();
            // Within the view at every angle, so that it can be dragged right round.
            double arm = Math.min(Math.max(real.length() / 2, view.width() / 10), 0.4 * view.height());
            sketch.add(Handle.knob(
                    "angle", LASER.text("setting.angle"), real.toWorld(new Vec(arm, 0)), Role.SECONDARY, 2 * nudge));
            Marks.pointUnderKnob(sketch, real.centre(), Style.solid(Role.SECONDARY));
            sketch.add(Handle.knob("centre", LASER.text("setting.centre"), real.centre(), Role.SECONDARY, nudge));
        }
    }
}

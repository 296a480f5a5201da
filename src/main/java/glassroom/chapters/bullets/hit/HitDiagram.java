package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.check.Differences;
import glassroom.lesson.settings.Framing;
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
import java.util.OptionalDouble;

/** The bullet and the ship, with the working of one test at a time: first the distance, and then the sweep. */
final class HitDiagram {
    static final Style BULLET = Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY);

    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    private final Sketch sketch = new Sketch();
    private final Moment<HitInput, OptionalDouble> moment;
    private final double progress;
    private final HitInput input;
    private final boolean swept;

    HitDiagram(Moment<HitInput, OptionalDouble> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        input = moment.input();
        swept = !input.move().isZero() && (moment.steps().isEmpty() || moment.reached(Label.AWAY, Label.ALONG));
    }

    Picture draw() {
        return draw(swept);
    }

    /** The band that the bullet sweeps would tell whether it touches the ship. */
    Picture withoutBand() {
        return draw(false);
    }

    private Picture draw(boolean band) {
        Box view = HitSettings.FRAMING.view(moment.setup());
        sketch.graphPaper(DiagramParts.SQUARE);
        if (band) {
            band();
        }
        bodies(DiagramParts.SHIP);
        if (swept) {
            new SweepMarks(sketch, moment, progress).draw();
        } else {
            new DistanceMarks(sketch, moment, progress).draw();
        }
        if (moment.isLast()) {
            moment.ghost().filter(this::differsFrom).ifPresent(this::ghost);
        }
        names(HIT.text("label.ship"));
        handles(Framing.nudge(view));
        Picture picture = Picture.of(sketch.panel(view));
        return moment.steps().isEmpty()
                ? picture
                : picture.with(swept ? HitCard.sweep(moment) : HitCard.distance(moment));
    }

    /** For an answer that puts the ship elsewhere: its old place is only outlined, and has no verdict. */
    Picture beforeMove() {
        sketch.graphPaper(DiagramParts.SQUARE);
        if (swept) {
            band();
        }
        bodies(Style.GHOST);
        names(Text.of("bullets.label.before"));
        return Picture.of(sketch.panel(HitSettings.FRAMING.view(moment.setup())));
    }

    private void band() {
        sketch.line(
                input.a(),
                input.end(),
                Style.band(Role.SECONDARY, 2 * input.ra()).faded(0.14));
    }

    private void bodies(Style ship) {
        boolean jumped = moment.reached(Label.JUMP);
        sketch.circle(input.b(), input.rb(), ship);
        sketch.circle(input.a(), input.ra(), BULLET.faded(jumped ? 0.4 : 1));
        if (jumped) {
            sketch.circle(
                    input.a().toward(input.end(), DiagramParts.grown(moment, Label.JUMP, progress)),
                    input.ra(),
                    BULLET);
        }
        if (!input.move().isZero()) {
            Style arrow = Style.line(Role.SECONDARY).faded(swept || moment.isAt(Label.JUMP) ? 1 : 0.4);
            Marks.arrowToKnob(sketch, input.a(), input.end(), arrow);
        }
        sketch.dot(input.a(), 3, Style.solid(Role.INK));
        sketch.dot(input.b(), 3, Style.solid(Role.INK));
    }

    /** Our own steps explain a wrong time, so it has a ghost only where there are none. */
    private boolean differsFrom(OptionalDouble right) {
        return right.isPresent() != moment.output().isPresent()
                || (moment.steps().isEmpty()
                        && !Differences.near(moment.output().orElse(0), right.orElse(0)));
    }

    private void ghost(OptionalDouble right) {
        Vec at = input.a().toward(input.end(), right.orElse(1));
        sketch.circle(at, input.ra(), Style.GHOST);
        Text truth = right.isPresent() && moment.output().isPresent()
                ? HIT.text("label.ghostTime", right.getAsDouble())
                : HIT.text("label.ghost", right.isPresent());
        sketch.label(at, new LabelSide(90, input.ra()), truth, Role.MUTED);
    }

    private void names(Text ship) {
        Vec apart = input.b().minus(input.a());
        Vec clearOfPath = input.move().isZero() ? apart : input.b().minus(input.closest());
        sketch.label(
                input.a(), new LabelSide(apart.heading() + 180, input.ra()), HIT.text("label.bullet"), Role.SECONDARY);
        sketch.label(input.b(), new LabelSide(clearOfPath.heading(), input.rb()), ship, Role.PRIMARY);
    }

    private void handles(double nudge) {
        sketch.add(Handle.body("a", HIT.text("label.bullet"), DiagramParts.around(input.a(), input.ra()), nudge));
        sketch.add(Handle.body("b", HIT.text("label.ship"), DiagramParts.around(input.b(), input.rb()), nudge));
        // One kind of knob at a time, since a short move ends beside the rim.
        if (input.move().isZero()) {
            rim("ra", input.a(), new Vec(0, input.ra()), Role.SECONDARY, nudge);
            rim("rb", input.b(), new Vec(input.rb(), 0), Role.PRIMARY, nudge);
        } else {
            sketch.add(Handle.knob("velocity", HIT.text("handle.velocity"), input.end(), Role.SECONDARY, nudge));
        }
    }

    /** A knob would cover a small circle, whose radius is left to its slider. */
    private void rim(String id, Vec centre, Vec radius, Role role, double nudge) {
        if (radius.length() >= 6 * nudge) {
            double pitch = Math.max(nudge, HitSettings.RADIUS.pitch());
            sketch.add(Handle.knob(id, HIT.text("setting." + id), centre.plus(radius), role, pitch));
        }
    }
}

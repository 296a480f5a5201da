package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.math.Box;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.Optional;
import java.util.OptionalDouble;

/** The two circles, the right triangle between their centres, and the sweep. */
final class HitDiagram {
    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    private final Sketch sketch = new Sketch();
    private final Moment<HitInput, OptionalDouble> moment;
    private final double progress;
    private final Vec a;
    private final double ra;
    private final Vec b;
    private final double rb;
    private final Vec move;

    HitDiagram(Moment<HitInput, OptionalDouble> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        a = moment.input().a();
        ra = moment.input().ra();
        b = moment.input().b();
        rb = moment.input().rb();
        move = moment.input().move();
    }

    Picture draw() {
        Box view = HitSettings.FRAMING.view(moment.setup());
        sketch.graphPaper(10);
        circles();
        verdict();
        moment.latest(Label.ALONG)
                .ifPresent(values -> new SweepMarks(sketch, moment, progress).draw(values.number("along")));
        moment.latest(Label.OFFSET).ifPresent(this::triangle);
        Optional<Double> limit = moment.latest(Label.LIMIT).map(values -> values.number("limit"));
        reach(limit.map(Math::sqrt).orElse(ra + rb));
        handles(Framing.nudge(view));
        Picture picture = Picture.of(sketch.panel(view));
        return limit.isPresent() ? picture.with(HitCard.of(moment)) : picture;
    }

    private void circles() {
        if (moment.reached(Label.ALONG)) {
            sketch.line(a, end(), Style.band(Role.SECONDARY, 2 * ra).faded(0.14));
        }
        sketch.circle(b, rb, Style.tint(Role.PRIMARY, 0.25).outlined(Role.PRIMARY));
        sketch.circle(a, ra, Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY));
        if (moment.reached(Label.JUMP)) {
            Vec at = a.toward(end(), DiagramParts.grown(moment, Label.JUMP, progress));
            sketch.circle(at, ra, Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY));
        }
        sketch.arrow(a, end(), Style.line(Role.SECONDARY));
        sketch.dot(a, 3, Style.solid(Role.INK));
        sketch.dot(b, 3, Style.solid(Role.INK));
    }

    /** The circles touch just when a's centre is in this ring. */
    private void reach(double radius) {
        double sum = ra + rb;
        if (moment.isAt(Label.LIMIT, Label.COMPARE)) {
            sketch.circle(b, radius * DiagramParts.grown(moment, Label.LIMIT, progress), Style.tint(Role.FOCUS, 0.25));
        }
        sketch.circle(b, radius, Style.line(Role.PRIMARY).width(1.5).dashed());
        boolean unsquared = moment.reached(Label.LIMIT) && moment.setup().isOn(HitSettings.UNSQUARED);
        if (unsquared) {
            sketch.circle(b, sum, Style.GHOST);
            sketch.label(b, new Vec(0, radius), Text.formula("√(ra + rb) = {0:1}", radius), Role.PRIMARY);
        }
        Text name = Text.formula("ra + rb = {0:1}", sum);
        sketch.label(b.plus(Vec.polar(50, sum)), Sketch.RIGHT, name, unsquared ? Role.MUTED : Role.PRIMARY);
    }

    private void triangle(Values offset) {
        Vec from = moment.reached(Label.JUMP) ? end() : a;
        Vec to = b;
        Vec level = new Vec(to.x(), from.y());
        // Of the two possible corners, the one on the other side from the move leaves the sweep clear.
        boolean levelFirst =
                to.minus(from).cross(level.minus(from)) * to.minus(from).cross(move) <= 0;
        Vec corner = levelFirst ? level : new Vec(from.x(), to.y());
        Style leg = Style.line(Role.COOL).width(moment.reached(Label.ALONG) ? 1.5 : 2.5);
        double grown = DiagramParts.grown(moment, Label.OFFSET, progress);
        Marks.segment(sketch, from, from.toward(corner, grown), leg, moment.isAt(Label.OFFSET));
        Marks.segment(sketch, corner, corner.toward(to, grown), leg, moment.isAt(Label.OFFSET));
        Marks.rightAngle(sketch, from, corner, to);
        Text dx = Text.formula("dx = {0:1}", offset.number("dx"));
        Text dy = Text.formula("dy = {0:1}", offset.number("dy"));
        Marks.measure(sketch, from, corner, to, levelFirst ? dx : dy, Role.COOL);
        Marks.measure(sketch, corner, to, from, levelFirst ? dy : dx, Role.COOL);
        moment.latest(Label.SQUARE).ifPresent(values -> {
            Vec tip = from.toward(to, DiagramParts.grown(moment, Label.SQUARE, progress));
            Style style = moment.reached(Label.ALONG) ? Style.line(Role.MUTED).width(1) : Style.line(Role.INK);
            Marks.segment(sketch, from, tip, style, moment.isAt(Label.SQUARE));
            if (!moment.reached(Label.ALONG)) {
                Text squared = Text.formula("dx² + dy² = {0:1}", values.number("squared"));
                Marks.measure(sketch, from, to, corner, squared, Role.INK);
            }
        });
    }

    private void verdict() {
        if (moment.isLast() && moment.output().isPresent()) {
            double time = moment.output().getAsDouble();
            // Other code may give any number, so the circle is kept on the move.
            double share = Double.isNaN(time) ? 0 : Numbers.clamp(time, 0, 1);
            Vec at = a.toward(end(), share * DiagramParts.grown(moment, Label.TIME, progress));
            touchAt(
                    at,
                    Style.tint(Role.BAD, 0.12).outlined(Role.BAD).width(2.5),
                    HIT.text("label.touch", time),
                    Role.BAD);
        } else if (moment.reached(Label.TIME)) {
            double time = moment.latest(Label.TIME).orElseThrow().number("time");
            Style late = Style.line(Role.SECONDARY).width(1.5).dashed();
            touchAt(a.toward(end(), time), late, HIT.text("label.late", time), Role.SECONDARY);
        } else if (moment.steps().isEmpty()) {
            touchAt(end(), Style.line(Role.SECONDARY).width(1.5).dashed(), HIT.text("answer.miss"), Role.INK);
        }
        moment.ghost()
                .filter(right -> moment.isLast() && !right.equals(moment.output()))
                .ifPresent(right -> right.ifPresent(time ->
                        touchAt(a.toward(end(), time), Style.GHOST, HIT.text("label.ghost", time), Role.MUTED)));
    }

    private void touchAt(Vec at, Style style, Text name, Role role) {
        sketch.circle(at, ra, style);
        sketch.label(at, at.minus(b).normalized().times(ra), name, role);
    }

    private void handles(double nudge) {
        sketch.label(a, new Vec(-ra, 0), Text.formula("a"), Role.SECONDARY);
        sketch.label(b, Sketch.RIGHT, Text.formula("b"), Role.PRIMARY);
        // With no move its knob would hide under the centre, so it waits on the rim.
        Vec tip = move.isZero() ? a.plus(Vec.polar(135, ra)) : end();
        sketch.label(tip, Marks.toward(tip.minus(a)), HIT.text("label.move", move), Role.SECONDARY);
        sketch.add(Handle.body("a", HIT.text("handle.a"), DiagramParts.around(a, ra), nudge));
        sketch.add(Handle.knob("velocity", HIT.text("handle.velocity"), tip, Role.SECONDARY, nudge));
        sketch.add(Handle.body("b", HIT.text("handle.b"), DiagramParts.around(b, rb), nudge));
        rim("ra", a, ra, -90, Role.SECONDARY, nudge);
        rim("rb", b, rb, 0, Role.PRIMARY, nudge);
    }

    /** A knob would cover a small circle, whose radius is left to its slider. */
    private void rim(String id, Vec centre, double radius, double heading, Role role, double nudge) {
        if (radius >= 4 * nudge) {
            Vec at = centre.plus(Vec.polar(heading, radius));
            sketch.add(
                    Handle.knob(id, HIT.text("setting." + id), at, role, Math.max(nudge, HitSettings.RADIUS.pitch())));
        }
    }

    private Vec end() {
        return moment.input().end();
    }
}

package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.Disc;
import glassroom.chapters.bullets.Figures;
import glassroom.lesson.Moment;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Framing;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Handle;
import glassroom.picture.Marks;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.OptionalDouble;

/** The two circles, the right triangle between their centres, and the sweep. */
final class HitDiagram {
    private static final Topic<?, ?> HIT = HitTopic.TOPIC;

    private final Sketch sketch = new Sketch();
    private final Moment<Setup, OptionalDouble> moment;
    private final double progress;
    private final Disc a;
    private final Disc b;
    private final Vec move;

    HitDiagram(Moment<Setup, OptionalDouble> moment, double progress) {
        this.moment = moment;
        this.progress = progress;
        a = HitSettings.a(moment.setup());
        b = HitSettings.b(moment.setup());
        move = moment.setup().get(HitSettings.VELOCITY);
    }

    Picture draw() {
        Box view = HitSettings.FRAMING.view(moment.setup());
        sketch.graphPaper(10);
        circles();
        verdict();
        moment.latest("along").ifPresent(values -> sweep(values.number("along")));
        moment.latest("offset").ifPresent(this::triangle);
        reach(moment.latest("limit").orElseThrow().number("limit"));
        handles(Framing.nudge(view));
        return Picture.of(sketch.panel(view)).with(HitCard.of(moment));
    }

    private void circles() {
        if (moment.reached("along")) {
            sketch.line(
                    a.centre(),
                    end(),
                    Style.band(Role.SECONDARY, 2 * a.radius()).faded(0.14));
        }
        sketch.circle(b.centre(), b.radius(), Style.tint(Role.PRIMARY, 0.25).outlined(Role.PRIMARY));
        sketch.circle(a.centre(), a.radius(), Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY));
        if (moment.reached("jump")) {
            Vec at = a.centre().toward(end(), Figures.grown(moment, "jump", progress));
            sketch.circle(at, a.radius(), Style.tint(Role.SECONDARY, 0.35).outlined(Role.SECONDARY));
        }
        sketch.arrow(a.centre(), end(), Style.line(Role.SECONDARY));
        sketch.dot(a.centre(), 3, Style.solid(Role.INK));
        sketch.dot(b.centre(), 3, Style.solid(Role.INK));
    }

    /** The circles touch just when a's centre is in this ring. */
    private void reach(double limit) {
        double radius = Math.sqrt(limit);
        double sum = a.radius() + b.radius();
        if (moment.isAt("limit", "compare")) {
            sketch.circle(b.centre(), radius * Figures.grown(moment, "limit", progress), Style.tint(Role.FOCUS, 0.25));
        }
        sketch.circle(b.centre(), radius, Style.line(Role.PRIMARY).width(1.5).dashed());
        boolean unsquared = moment.setup().isOn(HitTopic.UNSQUARED);
        if (unsquared) {
            sketch.circle(b.centre(), sum, Style.GHOST);
            sketch.label(b.centre(), new Vec(0, radius), Text.formula("√(ra + rb) = {0:1}", radius), Role.PRIMARY);
        }
        Text name = Text.formula("ra + rb = {0:1}", sum);
        sketch.label(b.centre().plus(Vec.polar(50, sum)), Sketch.RIGHT, name, unsquared ? Role.MUTED : Role.PRIMARY);
    }

    private void triangle(Values offset) {
        Vec from = moment.reached("jump") ? end() : a.centre();
        Vec to = b.centre();
        Vec level = new Vec(to.x(), from.y());
        // Of the two possible corners, the one on the other side from the move leaves the sweep clear.
        boolean levelFirst =
                to.minus(from).cross(level.minus(from)) * to.minus(from).cross(move) <= 0;
        Vec corner = levelFirst ? level : new Vec(from.x(), to.y());
        Style leg = Style.line(Role.COOL).width(moment.reached("along") ? 1.5 : 2.5);
        double grown = Figures.grown(moment, "offset", progress);
        Marks.segment(sketch, from, from.toward(corner, grown), leg, moment.isAt("offset"));
        Marks.segment(sketch, corner, corner.toward(to, grown), leg, moment.isAt("offset"));
        Marks.rightAngle(sketch, from, corner, to);
        Text dx = Text.formula("dx = {0:1}", offset.number("dx"));
        Text dy = Text.formula("dy = {0:1}", offset.number("dy"));
        Marks.measure(sketch, from, corner, to, levelFirst ? dx : dy, Role.COOL);
        Marks.measure(sketch, corner, to, from, levelFirst ? dy : dx, Role.COOL);
        moment.latest("square").ifPresent(values -> {
            Vec tip = from.toward(to, Figures.grown(moment, "square", progress));
            Style style = moment.reached("along") ? Style.line(Role.MUTED).width(1) : Style.line(Role.INK);
            Marks.segment(sketch, from, tip, style, moment.isAt("square"));
            if (!moment.reached("along")) {
                Text squared = Text.formula("dx² + dy² = {0:1}", values.number("squared"));
                Marks.measure(sketch, from, to, corner, squared, Role.INK);
            }
        });
    }

    private void sweep(double along) {
        Vec way = move.normalized();
        Vec closest = a.centre().plus(way.times(along));
        if (along > move.length()) {
            sketch.line(end(), closest, Style.line(Role.SECONDARY).width(1.5).dashed());
        }
        if (moment.isAt("along")) {
            Marks.segment(sketch, a.centre(), a.centre().toward(closest, progress), Style.line(Role.INK), true);
            Marks.measure(sketch, a.centre(), closest, b.centre(), Text.formula("along = {0:1}", along), Role.INK);
        }
        Style worked = Style.line(Role.RESULT).width(3);
        moment.latest("side").ifPresent(values -> {
            Vec tip = closest.toward(b.centre(), Figures.grown(moment, "side", progress));
            Marks.segment(sketch, closest, tip, worked, moment.isAt("side", "wide"));
            Marks.rightAngle(sketch, a.centre(), closest, b.centre());
            Text side = Text.formula("side = {0:1}", values.number("side"));
            // Near its outer end, because labels keep off the circle.
            sketch.label(closest.toward(b.centre(), 0.4), way.limited(1e-6), side, Role.RESULT);
        });
        moment.latest("back").ifPresent(values -> {
            Vec entry = closest.minus(way.times(values.number("back")));
            Vec tip = closest.toward(entry, Figures.grown(moment, "back", progress));
            Marks.segment(sketch, closest, tip, worked, moment.isAt("back"));
            sketch.line(entry, b.centre(), Style.line(Role.PRIMARY).width(1.5));
            Text back = Text.formula("back = {0:1}", values.number("back"));
            Marks.measure(sketch, entry, closest, b.centre(), back, Role.RESULT);
        });
        sketch.dot(closest, 3, Style.solid(Role.RESULT));
    }

    private void verdict() {
        if (moment.isLast() && moment.output().isPresent()) {
            double time = moment.output().getAsDouble();
            Vec at = a.centre().toward(end(), time * Figures.grown(moment, "time", progress));
            touchAt(
                    at,
                    Style.tint(Role.BAD, 0.12).outlined(Role.BAD).width(2.5),
                    HIT.text("label.touch", time),
                    Role.BAD);
        } else if (moment.reached("time")) {
            double time = moment.latest("time").orElseThrow().number("time");
            Style late = Style.line(Role.SECONDARY).width(1.5).dashed();
            touchAt(a.centre().toward(end(), time), late, HIT.text("label.late", time), Role.SECONDARY);
        }
        moment.ghost()
                .filter(right -> moment.isLast() && !right.equals(moment.output()))
                .ifPresent(right -> right.ifPresent(time -> touchAt(
                        a.centre().toward(end(), time), Style.GHOST, HIT.text("label.ghost", time), Role.MUTED)));
    }

    private void touchAt(Vec at, Style style, Text name, Role role) {
        sketch.circle(at, a.radius(), style);
        sketch.label(at, at.minus(b.centre()).normalized().times(a.radius()), name, role);
    }

    private void handles(double nudge) {
        sketch.label(a.centre(), new Vec(-a.radius(), 0), Text.formula("a"), Role.SECONDARY);
        sketch.label(b.centre(), Sketch.RIGHT, Text.formula("b"), Role.PRIMARY);
        // With no move its knob would hide under the centre, so it waits on the rim.
        Vec tip = move.isZero() ? a.centre().plus(Vec.polar(135, a.radius())) : end();
        sketch.label(tip, tip.minus(a.centre()).limited(1e-6), HIT.text("label.move", move), Role.SECONDARY);
        sketch.add(Handle.body("a", HIT.text("handle.a"), Figures.around(a.centre(), a.radius()), nudge));
        sketch.add(Handle.knob("velocity", HIT.text("handle.velocity"), tip, Role.SECONDARY, nudge));
        sketch.add(Handle.body("b", HIT.text("handle.b"), Figures.around(b.centre(), b.radius()), nudge));
        rim("ra", a, -90, Role.SECONDARY, nudge);
        rim("rb", b, 0, Role.PRIMARY, nudge);
    }

    /** A knob would cover a small circle, whose radius is left to its slider. */
    private void rim(String id, Disc disc, double heading, Role role, double nudge) {
        if (disc.radius() >= 4 * nudge) {
            Vec at = disc.centre().plus(Vec.polar(heading, disc.radius()));
            sketch.add(
                    Handle.knob(id, HIT.text("setting." + id), at, role, Math.max(nudge, HitSettings.RADIUS.pitch())));
        }
    }

    private Vec end() {
        return a.centre().plus(move);
    }
}

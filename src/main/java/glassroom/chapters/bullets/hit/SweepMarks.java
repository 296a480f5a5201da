package glassroom.chapters.bullets.hit;

import glassroom.algo.bullets.CircleHit.Label;
import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.lesson.Moment;
import glassroom.math.Vec;
import glassroom.picture.Marks;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;

/** The working of a sweep: where the move passes closest to b, and the way back from there to the first touch. */
record SweepMarks(Sketch sketch, Moment<HitInput, ?> moment, double progress) {
    void draw(double along) {
        Vec a = moment.input().a();
        Vec b = moment.input().b();
        Vec move = moment.input().move();
        Vec way = move.normalized();
        Vec closest = a.plus(way.times(along));
        if (along > move.length()) {
            sketch.line(
                    moment.input().end(),
                    closest,
                    Style.line(Role.SECONDARY).width(1.5).dashed());
        }
        if (moment.isAt(Label.ALONG)) {
            Marks.segment(sketch, a, a.toward(closest, progress), Style.line(Role.INK), true);
            Marks.measure(sketch, a, closest, b, Text.formula("along = {0:1}", along), Role.INK);
        }
        Style worked = Style.line(Role.RESULT).width(3);
        moment.latest(Label.SIDE).ifPresent(values -> {
            Vec tip = closest.toward(b, DiagramParts.grown(moment, Label.SIDE, progress));
            Marks.segment(sketch, closest, tip, worked, moment.isAt(Label.SIDE, Label.WIDE));
            Marks.rightAngle(sketch, a, closest, b);
            Text side = Text.formula("side = {0:1}", values.number("side"));
            // Near its outer end, because labels keep off the circle.
            sketch.label(closest.toward(b, 0.4), Marks.toward(way), side, Role.RESULT);
        });
        moment.latest(Label.BACK).ifPresent(values -> {
            Vec entry = closest.minus(way.times(values.number("back")));
            Vec tip = closest.toward(entry, DiagramParts.grown(moment, Label.BACK, progress));
            Marks.segment(sketch, closest, tip, worked, moment.isAt(Label.BACK));
            sketch.line(entry, b, Style.line(Role.PRIMARY).width(1.5));
            Text back = Text.formula("back = {0:1}", values.number("back"));
            Marks.measure(sketch, entry, closest, b, back, Role.RESULT);
        });
        sketch.dot(closest, 3, Style.solid(Role.RESULT));
    }
}

package glassroom.chapters.gaps.slide;

import static glassroom.chapters.gaps.slide.SlidePixels.px;

import glassroom.algo.gaps.BoxSlide.Label;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.text.Rounding;
import glassroom.text.Text;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;

/**
 * A straight part of a move that ends at a contact, as the steps tell it.
 *
 * @param move all that was left to go at its start
 * @param time the share of that which it covers
 */
record SlideLeg(Vec from, Vec move, double time, boolean sideways) {
    /** The legs whose contacts are among some steps. */
    static List<SlideLeg> of(Vec start, List<Step> steps) {
        List<SlideLeg> legs = new ArrayList<>();
        Vec from = start;
        for (Step step : steps) {
            if (step.is(Label.CONTACT)) {
                Values values = step.values();
                SlideLeg leg = new SlideLeg(
                        from, values.get("move", Vec.class), values.number("time"), values.flag("sideways"));
                legs.add(leg);
                from = leg.to();
            }
        }
        return legs;
    }

    Vec to() {
        return from.plus(move.times(time));
    }

    /** How far the move goes toward the surface. */
    double into() {
        return Math.abs(sideways ? move.x() : move.y());
    }

    /** How far the move goes along the surface. */
    double along() {
        return Math.abs(sideways ? move.y() : move.x());
    }

    /** How far off the surface is at the start. */
    double gap() {
        return into() * time;
    }

    /** What is left along the surface after the contact. */
    double rest() {
        return along() * (1 - time);
    }

    /** The unit vector that points at the surface. */
    Vec toward() {
        return sideways ? new Vec(Math.signum(move.x()), 0) : new Vec(0, Math.signum(move.y()));
    }

    /** The two ends of the side of a box that meets the surface. */
    List<Vec> side(Box box) {
        Vec middle = box.centre().plus(toward().x() * box.width() / 2, toward().y() * box.height() / 2);
        Vec half = sideways ? new Vec(0, box.height() / 2) : new Vec(box.width() / 2, 0);
        return List.of(middle.minus(half), middle.plus(half));
    }

    Text surface() {
        return sideways ? Text.of("slide.surface.wall") : Text.of("slide.surface.level", move.y() > 0);
    }

    Text timeSum() {
        double shown = Rounding.shown(into(), 2);
        String sign = shown == 0 ? "≈" : sign(Rounding.shown(gap(), 2) / shown, time);
        return Text.formula("{0} ÷ {1} {2} {3}", px(gap()), px(into()), sign, time);
    }

    /** What is left along the surface, with its sign, as the code has it. */
    Text restSum() {
        return restOf(sideways ? move.y() : move.x());
    }

    /** What is left along the surface, as a distance. */
    Text distanceSum() {
        return restOf(along());
    }

    private Text restOf(double whole) {
        double rest = whole * (1 - time);
        String sign = sign(Rounding.shown(whole, 2) * (1 - Rounding.shown(time, 2)), rest);
        return Text.formula("{0} × (1 − {1}) {2} {3}", px(whole), time, sign, px(rest));
    }

    private static String sign(double fromShown, double result) {
        return Rounding.sign(fromShown, result, 2);
    }
}

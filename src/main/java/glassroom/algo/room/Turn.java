package glassroom.algo.room;

import glassroom.math.Numbers;
import glassroom.trace.Probe;
import glassroom.trace.Unlisted;

/** Turning smoothly toward a heading. */
public final class Turn {
    public enum Label {
        START,
        GAP,
        WRAP,
        WEIGHT,
        TURN
    }

    private Turn() {}

    /** The heading, in degrees, after a frame of dt seconds. */
    public static double toward(
            double from, double to, double rate, double dt, @Unlisted Smoothing smoothing, Probe probe) {
        probe.with("from", from).with("to", to).at(Label.START);
        double gap = to - from;
        probe.with("from", from).with("to", to).with("gap", gap).at(Label.GAP);
        if (!probe.pitfall("long-way")) {
            // Drop whole turns. Exactly opposite becomes +180: clockwise.
            gap -= 360 * Math.ceil((gap - 180) / 360);
            probe.with("gap", gap).at(Label.WRAP);
        }
        double weight;
        if (probe.pitfall("frame-rate")) {
            weight = rate / 60; // The same for a frame of any length.
        } else if (smoothing.uses(Smoothing.EXACT)) {
            // Two short frames leave just as much as one long one.
            weight = 1 - Numbers.exp(-rate * dt);
        } else {
            weight = rate * dt; // A longer frame turns farther.
        }
        weight = Numbers.clamp(weight, 0, 1);
        probe.with("rate", rate).with("dt", dt).with("weight", weight).at(Label.WEIGHT);
        probe.with("from", from)
                .with("gap", gap)
                .with("weight", weight)
                .with("heading", from + gap * weight)
                .at(Label.TURN);
        return from + gap * weight;
    }
}

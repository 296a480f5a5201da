package glassroom.algo.gaps;

import glassroom.trace.Probe;

/** Gravity, one frame at a time. */
public final class Gravity {
    public enum Label {
        GAIN,
        MOVE,
        SPEED
    }

    private Gravity() {}

    /** The height and speed after a frame of dt seconds under gravity g. */
    public static Fall step(double y, double v, double g, double dt, Probe probe) {
        double gain;
        if (probe.pitfall("no-dt")) {
            gain = g / 60; // The same for a frame of any length.
        } else {
            gain = g * dt; // The speed that this frame adds.
        }
        probe.with("y", y).with("v", v).with("dt", dt).with("gain", gain).at(Label.GAIN);

        if (probe.pitfall("euler")) {
            v += gain;
            probe.with("v", v).at(Label.SPEED);
            y += v * dt; // As if it had its last speed all frame long.
            probe.with("y", y).at(Label.MOVE);
        } else {
            // Move at the speed that it has halfway through the frame.
            y += (v + g * dt / 2) * dt;
            probe.with("y", y).at(Label.MOVE);
            v += gain;
            probe.with("v", v).at(Label.SPEED);
        }
        return new Fall(y, v);
    }
}

package glassroom.algo.bullets;

import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** From an angle and a speed to a velocity, by way of the unit circle. */
public final class AngleLaunch {
    public enum Label {
        START,
        RADIANS,
        COS,
        SIN,
        SCALE
    }

    private AngleLaunch() {}

    /** A bullet that leaves at an angle, clockwise from the right. */
    public static LaunchedShot launch(double degrees, double speed, Probe probe) {
        probe.with("degrees", degrees).with("speed", speed).at(Label.START);
        double radians;
        if (probe.pitfall("degrees-as-radians")) {
            radians = degrees;
        } else {
            radians = degrees * (Trig.PI / 180); // 180 degrees is PI.
        }
        probe.with("degrees", degrees).with("radians", radians).at(Label.RADIANS);

        // The point that far round a circle of radius 1.
        double cos = Trig.cos(radians); // How far right.
        probe.with("radians", radians).with("cos", cos).at(Label.COS);
        double sin = Trig.sin(radians); // How far down.
        probe.with("radians", radians).with("sin", sin).at(Label.SIN);

        Vec velocity;
        if (probe.pitfall("swapped-sin-cos")) {
            velocity = new Vec(speed * sin, speed * cos);
        } else {
            velocity = new Vec(speed * cos, speed * sin);
        }
        probe.with("speed", speed).with("velocity", velocity).at(Label.SCALE);
        return new LaunchedShot(radians, cos, sin, velocity);
    }
}

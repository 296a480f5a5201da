package glassroom.algo.bullets;

import glassroom.math.Vec;
import glassroom.trace.Probe;

/** Where to aim, so that a bullet meets a ship that moves steadily. */
public final class Lead {
    public enum Label {
        OFFSET,
        GUESS,
        EQUATION,
        LINEAR,
        DISCRIMINANT,
        ROOT,
        POINT,
        PRESENT,
        STRAIGHT
    }

    private Lead() {}

    /** When the ship is first speed * t away, or negative if it never is. */
    private static double meetingTime(Vec offset, Vec velocity, double speed, Probe probe) {
        if (probe.pitfall("one-guess")) {
            double distance = offset.length();
            probe.with("distance", distance)
                    .with("speed", speed)
                    .with("time", distance / speed)
                    .at(Label.GUESS);
            return distance / speed;
        }
        // Square both distances: a*t*t + b*t + c = 0.
        double a = velocity.dot(velocity) - speed * speed;
        double b = 2 * offset.dot(velocity);
        double c = offset.dot(offset);
        probe.with("a", a).with("b", b).with("c", c).at(Label.EQUATION);
        if (c == 0) {
            return 0; // The ship is on the emitter.
        }
        double time = -1;
        if (Math.abs(a) < 1e-9) {
            // Equal speeds leave b*t + c = 0.
            time = b < 0 ? -c / b : -1;
            probe.with("time", time).at(Label.LINEAR);
        } else {
            double discriminant = b * b - 4 * a * c;
            probe.with("discriminant", discriminant).at(Label.DISCRIMINANT);

            if (discriminant >= 0) {
                // If any root lies ahead, this is the first.
                time = (-b - Math.sqrt(discriminant)) / (2 * a);
                probe.with("time", time).at(Label.ROOT);
            }
        }
        return time;
    }

    /** Aims at where the ship will be when the bullet gets there. */
    public static Intercept intercept(Vec from, Vec to, Vec velocity, double speed, Probe probe) {
        Vec offset = to.minus(from);
        probe.with("offset", offset)
                .with("velocity", velocity)
                .with("speed", speed)
                .at(Label.OFFSET);
        double time = meetingTime(offset, velocity, speed, probe);
        if (time < 0) {
            probe.with("point", to).at(Label.STRAIGHT);
            return new Intercept(false, 0, to);
        }
        Vec point;
        if (probe.pitfall("no-lead")) {
            point = to;
            probe.with("point", point).at(Label.PRESENT);
        } else {
            point = to.plus(velocity.times(time));
            probe.with("time", time).with("point", point).at(Label.POINT);
        }
        return new Intercept(true, time, point);
    }
}

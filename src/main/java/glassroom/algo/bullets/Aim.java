package glassroom.algo.bullets;

import glassroom.math.Angles;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** From a target to a heading, and from a heading to the velocities of bullets. */
public final class Aim {
    public enum Label {
        OFFSET,
        AIM,
        SPREAD,
        TURN,
        WHOLE_DEGREES,
        UNIT,
        SCALE,
        WHOLE_STEPS
    }

    private Aim() {}

    /** The heading from one point to another, in degrees. */
    private static double headingTo(Vec from, Vec to, Probe probe) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        probe.with("dx", dx).with("dy", dy).at(Label.OFFSET);
        double radians;
        if (probe.pitfall("plain-atan")) {
            radians = Trig.atan(dy == 0 ? 0 : dy / dx);
        } else {
            radians = Trig.atan2(dy, dx); // Note that dy comes first.
        }
        double aim = radians * (180 / Trig.PI);
        probe.with("dx", dx).with("dy", dy).with("aim", Angles.wrap(aim)).at(Label.AIM);
        return Angles.wrap(aim); // Turns -180 into 180.
    }

    /** One bullet that flies along a heading. */
    private static AimedShot shoot(double heading, double speed, Probe probe) {
        if (probe.pitfall("truncate")) {
            int wholeDegrees = (int) heading;
            heading = wholeDegrees;
            probe.with("heading", heading).at(Label.WHOLE_DEGREES);
        }
        // The point (cos, sin) on the unit circle, as in Angle.
        Vec unit = Vec.polar(heading, 1);
        probe.with("heading", heading)
                .with("cos", unit.x())
                .with("sin", unit.y())
                .at(Label.UNIT);
        Vec velocity = unit.times(speed);
        probe.with("speed", speed).with("velocity", velocity).at(Label.SCALE);
        if (probe.pitfall("truncate")) {
            velocity = new Vec((int) velocity.x(), (int) velocity.y());
            probe.with("velocity", velocity).at(Label.WHOLE_STEPS);
        }
        return new AimedShot(heading, velocity);
    }

    /** Bullets spread evenly over an arc, centred on the target. */
    public static List<AimedShot> fan(Vec from, Vec to, double speed, int count, double arc, Probe probe) {
        double aim = headingTo(from, to, probe);
        // There is one gap fewer than there are bullets.
        double gap = count > 1 ? arc / (count - 1) : 0;
        double middle = (count - 1) / 2.0;
        probe.with("count", count)
                .with("arc", arc)
                .with("gap", gap)
                .with("single", count == 1)
                .at(Label.SPREAD);

        List<AimedShot> shots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double turn = (i - middle) * gap;
            double heading = Angles.wrap(aim + turn); // From -180 to 180.
            probe.with("i", i)
                    .with("aim", aim)
                    .with("turn", turn)
                    .with("heading", heading)
                    .at(Label.TURN);
            shots.add(shoot(heading, speed, probe));
        }
        return shots;
    }
}

package glassroom.algo.bullets;

import glassroom.math.Angles;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** Bullets spread evenly over an arc, both ends included. A fan of one flies straight. */
public record Fan(double speed, int count, double arc) {
    public List<Shot> fire(Vec from, Vec to, Probe probe) {
        Vec offset = to.minus(from);
        probe.with("dx", offset.x()).with("dy", offset.y()).at("offset");
        double aim = heading(offset.x(), offset.y(), probe);
        probe.with("dx", offset.x()).with("dy", offset.y()).with("aim", aim).at("aim");
        double gap = count > 1 ? arc / (count - 1) : 0;
        probe.with("count", count)
                .with("arc", arc)
                .with("gap", gap)
                .with("single", count == 1)
                .at("spread");
        List<Shot> shots = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double turn = (i - (count - 1) / 2.0) * gap;
            double heading = Angles.wrap(aim + turn);
            probe.with("i", i)
                    .with("aim", aim)
                    .with("turn", turn)
                    .with("heading", heading)
                    .at("turn");
            shots.add(shoot(heading, probe));
        }
        return shots;
    }

    private static double heading(double dx, double dy, Probe probe) {
        if (probe.pitfall("plain-atan")) {
            double slope = dy == 0 ? 0 : dy / dx;
            return Angles.toDegrees(Trig.atan(slope));
        } else {
            return Angles.atan2(dy, dx); // Degrees, and 0 for no offset.
        }
    }

    private Shot shoot(double heading, Probe probe) {
        if (probe.pitfall("truncate")) {
            int degrees = (int) heading;
            heading = degrees;
            probe.with("heading", heading).at("whole-degrees");
        }
        double cos = Angles.cos(heading);
        double sin = Angles.sin(heading);
        probe.with("heading", heading).with("cos", cos).with("sin", sin).at("unit");
        Vec velocity = new Vec(speed * cos, speed * sin);
        probe.with("speed", speed).with("velocity", velocity).at("scale");
        if (probe.pitfall("truncate")) {
            velocity = new Vec((int) velocity.x(), (int) velocity.y());
            probe.with("velocity", velocity).at("whole-steps");
        }
        return new Shot(heading, velocity);
    }
}

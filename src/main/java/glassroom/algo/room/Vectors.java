package glassroom.algo.room;

import glassroom.math.Angles;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** Vector arithmetic as games use it. */
public final class Vectors {
    /** The stages on the way from a direction to a velocity. */
    public record Motion(double length, Vec unit, Vec limited, Vec velocity) {}

    private Vectors() {}

    /** Moves along a vector, such as the keys' direction: no faster on a diagonal than straight. */
    public static Motion move(Vec a, double speed, Probe probe) {
        double length = Math.sqrt(a.x() * a.x() + a.y() * a.y());
        probe.with("a", a).with("length", length).at("length");
        Vec unit = normalize(a, length, probe);
        Vec limited;
        if (probe.pitfall("raw-diagonal")) {
            limited = a;
        } else {
            limited = unit.times(Math.min(length, 1));
            probe.with("length", length).with("limited", limited).at("limit");
        }
        Vec velocity = limited.times(speed);
        probe.with("limited", limited)
                .with("speed", speed)
                .with("velocity", velocity)
                .at("scale");
        return new Motion(length, unit, limited, velocity);
    }

    private static Vec normalize(Vec a, double length, Probe probe) {
        if (!probe.pitfall("divide-by-zero")) {
            if (length == 0) {
                probe.with("a", a).with("length", length).at("zero");
                return Vec.ZERO; // Zero has no direction.
            }
        }
        Vec unit = new Vec(a.x() / length, a.y() / length);
        probe.with("a", a).with("length", length).with("unit", unit).at("normalize");
        return unit;
    }

    /** How far apart two positions are. */
    public static double distance(Vec a, Vec b, Probe probe) {
        probe.with("a", a).with("b", b).at("places");
        Vec offset = new Vec(b.x() - a.x(), b.y() - a.y());
        probe.with("a", a).with("b", b).with("offset", offset).at("difference");
        double distance = offset.length();
        probe.with("offset", offset).with("distance", distance).at("distance");
        return distance;
    }

    /** How far {@code b} reaches along {@code a}: negative if it points back. */
    public static double shadow(Vec a, Vec b, Probe probe) {
        probe.with("a", a).with("b", b).at("pair");
        double dot = a.x() * b.x() + a.y() * b.y();
        probe.with("a", a).with("b", b).with("dot", dot).at("dot");
        double length = a.length();
        double shadow = length == 0 ? 0 : dot / length;
        probe.with("dot", dot).with("length", length).with("shadow", shadow).at("shadow");
        return shadow;
    }

    /** The turn from {@code a} to {@code b} in degrees, clockwise positive, and 0 if either is zero. */
    public static double angleTo(Vec a, Vec b, Probe probe) {
        probe.with("a", a).with("b", b).at("sides");
        double dot = a.dot(b);
        double cross = a.x() * b.y() - a.y() * b.x();
        probe.with("a", a).with("b", b).with("cross", cross).at("cross");
        if (probe.pitfall("acos-nan")) {
            double cosine = dot / (a.length() * b.length());
            double angle = Angles.toDegrees(Trig.acos(cosine));
            probe.with("cosine", cosine).with("angle", angle).at("acos");
            return cross < 0 ? -angle : angle;
        } else {
            double angle = Angles.atan2(cross, dot);
            probe.with("cross", cross).with("dot", dot).with("angle", angle).at("angle");
            return angle;
        }
    }
}

package glassroom.algo.bullets;

import glassroom.math.Angles;
import glassroom.math.Numbers;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** A circle against a rectangle that is turned about its centre. No angle needs a special case. */
public final class LaserHit {
    public enum Label {
        OFFSET,
        AXIS,
        ALONG,
        ACROSS,
        FRAME,
        CLAMP,
        DISTANCE,
        COMPARE,
        GROWN
    }

    /** Lets a ship that just touches be hit, despite rounding. */
    private static final double EPSILON = 1e-9;

    private LaserHit() {}

    /** Tests a round ship against a laser that is turned by an angle. */
    public static BeamContact contact(
            Vec centre, double angle, double length, double width, Vec ship, double radius, Probe probe) {
        // Seen from its own frame, the laser is an upright box.
        Vec local = toLocal(ship, centre, angle, probe);
        probe.with("local", local).at(Label.FRAME);

        // Clamping gives the point of the box nearest to the ship.
        double x = Numbers.clamp(local.x(), -length / 2, length / 2);
        double y = Numbers.clamp(local.y(), -width / 2, width / 2);
        Vec nearest = new Vec(x, y);
        probe.with("local", local).with("nearest", nearest).at(Label.CLAMP);

        double distance = local.distanceTo(nearest);
        probe.with("nearest", nearest).with("distance", distance).at(Label.DISTANCE);
        boolean hit;
        if (probe.pitfall("box-corners")) {
            boolean inLength = Math.abs(local.x()) <= length / 2 + radius;
            boolean inWidth = Math.abs(local.y()) <= width / 2 + radius;
            hit = inLength && inWidth;
            probe.with("distance", distance)
                    .with("radius", radius)
                    .with("hit", hit)
                    .at(Label.GROWN);
        } else {
            hit = distance <= radius + EPSILON;
            probe.with("distance", distance)
                    .with("radius", radius)
                    .with("hit", hit)
                    .at(Label.COMPARE);
        }
        return new BeamContact(local, distance, hit);
    }

    /** How far along and how far across the laser a point lies. */
    private static Vec toLocal(Vec point, Vec centre, double angle, Probe probe) {
        Vec offset = point.minus(centre);
        probe.with("offset", offset).at(Label.OFFSET);
        Vec axis;
        if (probe.pitfall("upright-box")) {
            axis = new Vec(1, 0);
        } else {
            double radians = Angles.wrap(angle) * (Trig.PI / 180);
            axis = new Vec(Trig.cos(radians), Trig.sin(radians));
        }
        probe.with("angle", angle).with("axis", axis).at(Label.AXIS);

        // A dot product with a unit vector measures in its direction.
        double along = offset.dot(axis);
        probe.with("offset", offset).with("axis", axis).with("along", along).at(Label.ALONG);
        double across = offset.dot(axis.perpendicular());
        probe.with("offset", offset).with("across", across).at(Label.ACROSS);
        return new Vec(along, across);
    }
}

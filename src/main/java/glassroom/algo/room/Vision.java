package glassroom.algo.room;

import glassroom.math.Angles;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** Whether an enemy sees a target, among walls. */
public final class Vision {
    public enum Label {
        OFFSET,
        MEASURE,
        RANGE,
        CONE,
        DOT,
        CELL,
        SEEN
    }

    /** An eye, where it faces, and how far and wide it sees. */
    public record Cone(Vec eye, double facing, double range, double halfAngle) {}

    /** SEEN, or else the test that stopped the look. */
    public enum Verdict {
        SEEN,
        RANGE,
        ANGLE,
        WALL
    }

    /** What a look found, with the angle clockwise from the facing. */
    public record Sight(double distance, double angle, Verdict verdict) {
        public boolean sees() {
            return verdict == Verdict.SEEN;
        }
    }

    /** Lets the very edge of the cone count, in spite of rounding. */
    private static final double SLACK = 1e-9;

    private Vision() {}

    /** Runs three tests, cheapest first: range, angle and walls. */
    public static Sight look(Cone cone, Vec target, Grid walls, double cellSize, Probe probe) {
        Vec offset = target.minus(cone.eye());
        probe.with("eye", cone.eye())
                .with("target", target)
                .with("offset", offset)
                .at(Label.OFFSET);
        double distance = offset.length();
        double angle = distance == 0 ? 0 : angleOff(cone.facing(), offset, probe);
        probe.with("distance", distance)
                .with("facing", cone.facing())
                .with("angle", angle)
                .at(Label.MEASURE);
        boolean inRange = distance <= cone.range();
        probe.with("distance", distance)
                .with("range", cone.range())
                .with("inRange", inRange)
                .at(Label.RANGE);
        if (!inRange) {
            return new Sight(distance, angle, Verdict.RANGE);
        }
        boolean inCone;
        if (probe.pitfall("unnormalized-dot")) {
            double dot = offset.dot(Vec.polar(cone.facing(), 1));
            inCone = dot >= Angles.cos(cone.halfAngle());
            probe.with("dot", dot)
                    .with("halfAngle", cone.halfAngle())
                    .with("inCone", inCone)
                    .at(Label.DOT);
        } else {
            inCone = Math.abs(angle) <= cone.halfAngle() + SLACK;
            probe.with("angle", angle)
                    .with("halfAngle", cone.halfAngle())
                    .with("inCone", inCone)
                    .at(Label.CONE);
        }
        if (!inCone) {
            return new Sight(distance, angle, Verdict.ANGLE);
        }
        if (!probe.pitfall("no-ray")) {
            for (Cell cell : GridRay.cells(cone.eye(), target, walls, cellSize)) {
                boolean blocked = walls.isWall(cell);
                probe.with("cell", cell).with("blocked", blocked).at(Label.CELL);
                if (blocked) {
                    return new Sight(distance, angle, Verdict.WALL);
                }
            }
        }
        probe.with("distance", distance).with("angle", angle).at(Label.SEEN);
        return new Sight(distance, angle, Verdict.SEEN);
    }

    /** The turn from the facing to the offset, in degrees. */
    private static double angleOff(double facing, Vec offset, Probe probe) {
        double radians = Trig.atan2(offset.y(), offset.x());
        double heading = Angles.wrap(radians * (180 / Trig.PI));
        if (probe.pitfall("unwrapped-angle")) {
            return heading - facing;
        } else {
            // From 170 to -170 is a turn of 20, not of -340.
            return Angles.wrap(heading - Angles.wrap(facing));
        }
    }
}

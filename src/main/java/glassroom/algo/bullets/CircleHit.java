package glassroom.algo.bullets;

import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.trace.Probe;

/** Hits between circles, however fast one of them moves. */
public final class CircleHit {
    public enum Label {
        LIMIT,
        JUMP,
        OFFSET,
        SQUARE,
        COMPARE,
        AWAY,
        ALONG,
        SIDE,
        WIDE,
        BACK,
        TIME,
        LATE
    }

    /** The answer when the circles do not touch. */
    public static final double MISS = -1;

    /** Lets a touch at the very end count, despite rounding. */
    private static final double EPSILON = 1e-9;

    private CircleHit() {}

    /** Whether the two circles touch, given the limit reach². */
    private static boolean touching(Vec bullet, Vec ship, double limit, Probe probe) {
        double dx = ship.x() - bullet.x();
        double dy = ship.y() - bullet.y();
        probe.with("dx", dx).with("dy", dy).at(Label.OFFSET);
        double squared = dx * dx + dy * dy; // Pythagoras, with no root.
        probe.with("dx", dx).with("dy", dy).with("squared", squared).at(Label.SQUARE);
        probe.with("squared", squared)
                .with("limit", limit)
                .with("touching", squared <= limit)
                .at(Label.COMPARE);
        return squared <= limit;
    }

    /** When the bullet first touches the ship, from 0 to 1. If the ship moves too, subtract its move. */
    public static double sweep(Vec bullet, double bulletRadius, Vec move, Vec ship, double shipRadius, Probe probe) {
        double reach = bulletRadius + shipRadius;
        double limit;
        if (probe.pitfall("unsquared")) {
            limit = reach;
        } else {
            limit = reach * reach;
        }
        probe.with("bulletRadius", bulletRadius)
                .with("shipRadius", shipRadius)
                .with("reach", reach)
                .with("limit", limit)
                .at(Label.LIMIT);
        if (probe.pitfall("no-sweep")) {
            Vec end = bullet.plus(move);
            probe.with("move", move).with("end", end).at(Label.JUMP);
            return touching(end, ship, limit, probe) ? 1 : MISS;
        } else {
            if (touching(bullet, ship, limit, probe)) {
                return 0;
            }

            Vec toShip = ship.minus(bullet);
            double length = move.length();
            if (length == 0 || toShip.dot(move) <= 0) {
                probe.with("move", move).with("still", length == 0).at(Label.AWAY);
                return MISS; // It gets no nearer.
            }

            // Find where the line of the move passes closest to the ship.
            double along = toShip.dot(move) / length;
            probe.with("length", length).with("along", along).at(Label.ALONG);
            double side = Math.abs(toShip.cross(move)) / length;
            probe.with("side", side).at(Label.SIDE);
            if (side * side > limit) {
                probe.with("side", side).with("limit", limit).at(Label.WIDE);
                return MISS; // It passes wide.
            }

            // Go back from there to where the circles first touch.
            double back = Math.sqrt(limit - side * side);
            probe.with("side", side).with("limit", limit).with("back", back).at(Label.BACK);
            double time = (along - back) / length;
            probe.with("along", along)
                    .with("back", back)
                    .with("length", length)
                    .with("time", time)
                    .at(Label.TIME);
            if (time > 1 + EPSILON) {
                probe.with("time", time).at(Label.LATE);
                return MISS; // The move ends too soon.
            }
            return Numbers.clamp(time, 0, 1);
        }
    }
}

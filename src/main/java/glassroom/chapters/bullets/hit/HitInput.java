package glassroom.chapters.bullets.hit;

import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.math.Box;
import glassroom.math.Vec;

/**
 * A bullet at a that moves, and a ship at b that stands still. Its output is the time of their first touch, from 0 to
 * 1, or empty for a miss.
 */
public record HitInput(Vec a, double ra, Vec move, Vec b, double rb) {
    /** Where the bullet is when its move ends. */
    Vec end() {
        return a.plus(move);
    }

    public boolean endsApart() {
        return end().distanceTo(b) > ra + rb;
    }

    /** How near the centres are when the circles touch. */
    double reach() {
        return ra + rb;
    }

    /** Where the bullet comes closest to the ship, if it flies on for ever. */
    Vec closest() {
        Vec way = move.normalized();
        return a.plus(way.times(Math.max(0, b.minus(a).dot(way))));
    }

    /** The box that holds all that the diagram draws. */
    Box bounds() {
        Box start = DiagramParts.around(a, ra);
        return start.union(start.moved(move))
                .union(DiagramParts.around(closest(), ra))
                .union(DiagramParts.around(b, move.isZero() ? rb : reach()));
    }
}

package glassroom.chapters.bullets.hit;

import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.math.Box;
import glassroom.math.Vec;

/**
 * A circle at a that moves, and a circle at b that stands still. Its output is the time of their first touch, from 0 to
 * 1, or empty for a miss.
 */
public record HitInput(Vec a, double ra, Vec move, Vec b, double rb) {
    /** Where a is when its move ends. */
    Vec end() {
        return a.plus(move);
    }

    public boolean endsApart() {
        return end().distanceTo(b) > ra + rb;
    }

    /** The box that holds the whole move, and the ring round b in which a touches it. */
    Box bounds() {
        Box start = DiagramParts.around(a, ra);
        return start.union(start.moved(move)).union(DiagramParts.around(b, ra + rb));
    }
}

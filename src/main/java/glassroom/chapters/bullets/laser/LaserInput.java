package glassroom.chapters.bullets.laser;

import glassroom.chapters.bullets.diagram.DiagramParts;
import glassroom.math.Box;
import glassroom.math.Vec;

/** A beam, and the round ship that is tested against it. */
public record LaserInput(Beam beam, Vec player, double radius) {
    /** A beam longer than this many reaches would leave the ship a speck if it were shown whole. */
    private static final double LONGEST_WHOLE = 12;

    boolean isSeenCloseUp() {
        return beam.length() > LONGEST_WHOLE * (radius + beam.width() / 2);
    }

    /** What the diagram must hold, both as it lies and turned level. */
    Box bounds() {
        Vec local = player.minus(beam.centre()).rotated(-beam.angle());
        if (isSeenCloseUp()) {
            Vec nearest = beam.toWorld(beam.box().nearest(local));
            return DiagramParts.around(
                    player.toward(nearest, 0.5), player.distanceTo(nearest) / 2 + 2 * radius + beam.width());
        }
        return Box.holding(beam.centre(), beam.corners(beam.box()).toArray(new Vec[0]))
                .union(beam.box().moved(beam.centre()))
                .union(DiagramParts.around(player, radius))
                .union(DiagramParts.around(beam.centre().plus(local), radius));
    }
}

package glassroom.chapters.bullets.laser;

import glassroom.math.Box;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.Stream;

/** A rectangle that is turned about its centre, by an angle in degrees. */
public record Beam(Vec centre, double angle, double length, double width) {
    /** The rectangle in its own frame. */
    public Box box() {
        return Box.around(Vec.ZERO, length, width);
    }

    /** Where a point of its own frame lies in the world. */
    public Vec toWorld(Vec local) {
        return centre.plus(local.rotated(angle));
    }

    /** Where the corners of a box in its own frame lie in the world. */
    public List<Vec> corners(Box local) {
        return Stream.of(
                        new Vec(local.right(), local.bottom()),
                        new Vec(local.x(), local.bottom()),
                        local.corner(),
                        new Vec(local.right(), local.y()))
                .map(this::toWorld)
                .toList();
    }

    Beam placed(Vec newCentre, double newAngle) {
        return new Beam(newCentre, newAngle, length, width);
    }
}

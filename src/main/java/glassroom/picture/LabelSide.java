package glassroom.picture;

import glassroom.math.Vec;

/**
 * Where a label would like to be, seen from the point that it names.
 *
 * @param heading in degrees
 * @param clearance how far the named thing reaches that way, in world units
 */
public record LabelSide(double heading, double clearance) {
    /** Just beyond an offset from the point, such as the rim of a circle. */
    public static LabelSide beyond(Vec offset) {
        return new LabelSide(offset.heading(), offset.length());
    }
}

package glassroom.chapters.bullets.bounce;

import glassroom.math.Vec;

/**
 * A bullet that touches a wall. The output is its new velocity.
 *
 * @param normal points out of the wall, at any length
 * @param restitution the share of the speed into the wall that comes back, from 0 to 1
 */
public record BounceInput(Vec velocity, Vec normal, double restitution) {
    /** Whether an answer is another velocity than the bullet had. */
    public boolean isChangedBy(Vec after) {
        return !after.minus(velocity).isZero();
    }
}

package glassroom.chapters.bullets.lead;

import glassroom.math.Vec;

/**
 * An emitter, and a ship that moves steadily.
 *
 * @param velocity the ship's move in a tick
 * @param speed the bullet's, in pixels a tick
 */
public record LeadInput(Vec from, Vec to, Vec velocity, double speed) {
    Vec offset() {
        return to.minus(from);
    }

    Vec shipAt(double time) {
        return to.plus(velocity.times(time));
    }

    LeadInput moving(Vec newVelocity) {
        return new LeadInput(from, to, newVelocity, speed);
    }
}

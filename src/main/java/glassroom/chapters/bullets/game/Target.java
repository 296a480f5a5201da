package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.lead.LeadInput;
import glassroom.chapters.bullets.lead.LeadSettings;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/**
 * The ship as the emitter aims at it.
 *
 * @param move how it got here in this tick
 * @param isLed whether shots are aimed ahead of it
 */
record Target(Vec at, Vec move, boolean isLed) {
    static Target of(Ship ship, Setup setup) {
        return new Target(ship.at(), ship.move(), setup.get(LeadSettings.IN_GAME));
    }

    /** A bullet makes its first move in the tick that fires it, so the race starts from before the ship's move. */
    LeadInput race(Vec emitter, double speed) {
        return new LeadInput(emitter, at.minus(move), move, speed);
    }
}

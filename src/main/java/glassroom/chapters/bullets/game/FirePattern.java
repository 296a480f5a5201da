package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;

/** Where the emitter goes and what it fires, as the settings have it. */
sealed interface FirePattern permits FightPattern, LearnersPattern, SandboxPattern {
    static FirePattern of(Setup setup) {
        return setup.get(BulletsSettings.MODE) == BulletsSettings.Mode.SANDBOX
                ? SandboxPattern.of(setup)
                : FightPattern.of(setup);
    }

    /** The same, unless a learner's pattern is on. */
    static FirePattern of(Setup setup, Calls calls) {
        return calls.isReplaced(PatternTopic.TOPIC) ? new LearnersPattern(of(setup), calls) : of(setup);
    }

    /** Where the emitter is. */
    Vec place(int clock);

    /** Fires whatever is due at this tick. */
    void fire(EmitterGun gun, int clock, Target ship);

    /** The emitter a tick later. */
    default Emitter next(Emitter emitter, int clock, Target ship, Calls calls) {
        EmitterGun gun = new EmitterGun(emitter, place(clock), clock, calls);
        fire(gun, clock, ship);
        return gun.emitter();
    }
}

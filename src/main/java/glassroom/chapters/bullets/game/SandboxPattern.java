package glassroom.chapters.bullets.game;

import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape.Discs.Kind;

/**
 * The user's own pattern, which is fired for ever from the middle of the field.
 *
 * @param spin degrees a second
 * @param interval ticks between volleys
 */
record SandboxPattern(
        int count,
        double speed,
        double arc,
        double spin,
        int interval,
        double bulletRadius,
        boolean aimed,
        int lasers,
        double laserLength)
        implements FirePattern {
    /** The emitter holds its fire while this many bullets are kept, those just out of the field included. */
    static final int MOST_BULLETS = 40_000;

    static SandboxPattern of(Setup setup) {
        return new SandboxPattern(
                setup.get(BulletsSettings.COUNT),
                setup.get(BulletsSettings.SPEED),
                setup.get(BulletsSettings.ARC),
                setup.get(BulletsSettings.SPIN),
                setup.get(BulletsSettings.INTERVAL),
                setup.get(BulletsSettings.BULLET_RADIUS),
                setup.get(BulletsSettings.AIMED),
                setup.get(BulletsSettings.LASERS),
                setup.get(BulletsSettings.LASER_LENGTH));
    }

    @Override
    public Vec place(int clock) {
        return BulletsSettings.FIELD.centre();
    }

    @Override
    public void fire(EmitterGun gun, int clock, Target ship) {
        if (clock % interval == 0 && gun.kept() + count <= MOST_BULLETS) {
            Kind kind = new Kind(bulletRadius, clock / 30 % 2 == 0 ? Role.SECONDARY : Role.RESULT);
            if (aimed || ship.isLed()) {
                gun.fanAt(ship, speed, count, arc, kind);
            } else {
                gun.fan(gun.toward(90 + spin * clock * Game.TICK_SECONDS), speed, count, arc, kind);
            }
        }
        if (lasers > 0 && !gun.hasLasers()) {
            gun.lasers(lasers, laserLength, gun.headingTo(ship.at()), Math.copySign(EmitterGun.LASER_TURN, spin));
        }
    }
}

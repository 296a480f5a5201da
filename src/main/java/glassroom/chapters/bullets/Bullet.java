package glassroom.chapters.bullets;

import glassroom.algo.bullets.Circles;
import glassroom.algo.bullets.Disc;
import glassroom.chapters.bullets.hit.HitSettings;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.OptionalDouble;

/** One bullet of a volley. */
record Bullet(Volley volley, int index) {
    Disc disc(int clock) {
        return volley.disc(index, clock);
    }

    /** Its test in the tick up to {@code clock}. The ship moves too, so its move is taken from the bullet's. */
    Pass pass(Ship ship, double radius, int clock) {
        return new Pass(
                disc(clock - 1),
                volley.step(index).minus(ship.move()),
                new Disc(ship.at().minus(ship.move()), radius));
    }

    /** A bullet's move over one tick, as a ship that stood still would see it. */
    record Pass(Disc bullet, Vec move, Disc ship) {
        OptionalDouble firstTouch(Probe probe) {
            return Circles.firstTouch(bullet, move, ship, probe);
        }

        boolean endsApart() {
            return bullet.centre().plus(move).distanceTo(ship.centre()) > bullet.radius() + ship.radius();
        }

        Setup inputs(Setup game) {
            return HitSettings.of(bullet, move, ship).takingPitfalls(HitTopic.TOPIC.pitfalls(), game);
        }
    }
}

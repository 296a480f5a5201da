package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.angle.AngleTopic;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.Beam;
import glassroom.chapters.bullets.laser.LaserInput;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.chapters.bullets.lead.LeadTopic;
import glassroom.chapters.bullets.pattern.PatternTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.math.Vec;
import java.util.Comparator;
import java.util.Optional;

/** Finds the bullet or the laser under the pointer, and the call behind it. */
public final class ClickedCalls {
    /** How far from a bullet or a laser a click may land, in the field's pixels. */
    private static final double CLICK_REACH = 8;

    private ClickedCalls() {}

    /** A bullet opens the call that fired it if a topic that fires is on show, or else its last bounce or its hit test. */
    static Optional<Why> at(Vec point, Topic<?, ?> onShow, BulletsState state, double shipRadius, Calls calls) {
        if (onShow instanceof AngleTopic) {
            Optional<Why> launch = bulletAt(point, state).flatMap(bullet -> launch(bullet, calls));
            if (launch.isPresent()) {
                return launch;
            }
        }
        Ship ship = state.ship();
        Optional<Why> lead = bulletAt(point, state)
                .filter(bullet -> onShow instanceof LeadTopic)
                .flatMap(bullet -> bullet.volley().source().lead())
                .map(Call::why);
        if (lead.isPresent()) {
            return lead;
        }
        return bulletAt(point, state)
                .map(bullet -> onShow instanceof AimTopic || onShow instanceof PatternTopic
                        ? bullet.volley().source().why(bullet.index(), calls)
                        : bullet.leg()
                                .map(leg -> leg.why(calls))
                                .orElseGet(() -> calls.make(
                                                HitTopic.TOPIC, bullet.against(ship, shipRadius, state.clock()))
                                        .why()))
                .or(() -> beamAt(point, state)
                        .map(beam -> calls.make(LaserTopic.TOPIC, new LaserInput(beam, ship.at(), shipRadius))
                                .why()));
    }

    /** Empty if the code has changed since it fired, and no longer gives that bullet. */
    private static Optional<Why> launch(Bullet bullet, Calls calls) {
        VolleySource source = bullet.volley().source();
        return source.launches(bullet.volley().kind(), calls).stream()
                .skip(bullet.index())
                .findFirst()
                .filter(Launches::isUsable)
                .map(input ->
                        calls.remake(AngleTopic.TOPIC, input, source.pitfalls()).why());
    }

    public static Optional<Bullet> bulletAt(Vec point, BulletsState state) {
        return state.emitter()
                .nearestBullet(point, state.clock())
                .filter(bullet -> bullet.volley().gap(bullet.index(), point, state.clock()) <= CLICK_REACH);
    }

    private static Optional<Beam> beamAt(Vec point, BulletsState state) {
        return state.emitter().lasers().stream()
                .map(laser -> laser.beam(state.clock()))
                .filter(beam -> distance(beam, point) <= CLICK_REACH)
                .min(Comparator.comparingDouble(beam -> distance(beam, point)));
    }

    private static double distance(Beam beam, Vec point) {
        return Calls.reference(LaserTopic.TOPIC, new LaserInput(beam, point, 0)).distance();
    }
}

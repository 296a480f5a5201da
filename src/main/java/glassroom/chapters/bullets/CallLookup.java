package glassroom.chapters.bullets;

import glassroom.algo.bullets.Beam;
import glassroom.algo.bullets.Disc;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.chapters.bullets.hit.HitSettings;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserSettings;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.Old;
import glassroom.lesson.Topic;
import glassroom.lesson.Why;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.Comparator;
import java.util.Optional;

/** The link from the game to its topics: the inputs behind any bullet or laser. */
final class CallLookup {
    /** How far from a bullet or a laser a click may land, in the field's pixels. */
    private static final double CLICK_REACH = 8;

    private CallLookup() {}

    /** Of a tick's many tests, the one that hit, or else the one that came nearest. */
    static Optional<Setup> last(Topic<?, ?> topic, BulletsState state, Setup setup) {
        Score.Strike strike = state.score().strike();
        Emitter emitter = state.emitter();
        if (strike != null && strike.clock() == state.clock() && strike.topic().equals(topic)) {
            return Optional.of(strike.inputs().takingPitfalls(topic.pitfalls(), setup));
        } else if (topic instanceof HitTopic) {
            return emitter.nearestBullet(state.ship().at(), state.clock())
                    .map(bullet -> HitSettings.watchingB(hit(bullet, state, setup)));
        } else if (topic instanceof LaserTopic) {
            return emitter.burning(state.clock())
                    .min(Comparator.comparingDouble(
                            beam -> distance(beam, state.ship().at())))
                    .map(beam -> laser(beam, state, setup));
        }
        return emitter.volleys().stream()
                .reduce((older, newer) -> newer)
                .map(volley -> volley.inputs().takingPitfalls(topic.pitfalls(), setup));
    }

    /** A bullet opens its hit test, or how it was aimed if that topic is on show. */
    static Optional<Why> at(Vec point, Topic<?, ?> onShow, BulletsState state, Setup setup) {
        return bulletAt(point, state)
                .map(bullet -> onShow instanceof AimTopic
                        ? AimTopic.callOf(bullet.volley().inputs(), bullet.index())
                        : Old.why(HitTopic.TOPIC, hit(bullet, state, setup)))
                .or(() -> state.emitter().lasers().stream()
                        .map(laser -> laser.beam(state.clock()))
                        .filter(beam -> distance(beam, point) <= CLICK_REACH)
                        .min(Comparator.comparingDouble(beam -> distance(beam, point)))
                        .map(beam -> Old.why(LaserTopic.TOPIC, laser(beam, state, setup))));
    }

    static Optional<Bullet> bulletAt(Vec point, BulletsState state) {
        return state.emitter().nearestBullet(point, state.clock()).filter(bullet -> {
            Disc disc = bullet.disc(state.clock());
            return disc.centre().distanceTo(point) <= disc.radius() + CLICK_REACH;
        });
    }

    static Setup laser(Beam beam, BulletsState state, Setup setup) {
        return LaserSettings.of(beam, state.ship().disc(setup)).takingPitfalls(LaserTopic.TOPIC.pitfalls(), setup);
    }

    private static Setup hit(Bullet bullet, BulletsState state, Setup setup) {
        return bullet.pass(state.ship(), state.ship().disc(setup).radius(), state.clock())
                .inputs(setup);
    }

    private static double distance(Beam beam, Vec point) {
        return beam.contact(point, 0, Probe.SILENT).distance();
    }
}

package glassroom.chapters.bullets;

import glassroom.algo.bullets.Circles;
import glassroom.algo.bullets.Disc;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.chapters.bullets.laser.LaserTopic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Optional;

/** What strikes what in one tick, found by the taught code. */
final class Collisions {
    private Collisions() {}

    /** The ship's shots against the emitter, which takes no harm in the sandbox. */
    static BulletsState shoot(BulletsState state, Setup setup) {
        Disc target = new Disc(state.emitter().at(), Emitter.RADIUS);
        List<Vec> shots = state.ship().shots();
        Probe probe = setup.silentProbe();
        List<Vec> left = shots.stream()
                .filter(shot -> Circles.firstTouch(
                                new Disc(shot.minus(Ship.SHOT_STEP), Ship.SHOT_RADIUS), Ship.SHOT_STEP, target, probe)
                        .isEmpty())
                .toList();
        if (left.size() == shots.size()) {
            return state;
        }
        Emitter hurt = state.emitter().hurt(state.isSandbox() ? 0 : shots.size() - left.size(), state.clock());
        return state.with(state.ship().withShots(left), hurt, state.score());
    }

    /** The bullets and lasers against the ship. A bullet grazes as it leaves the wider circle round it. */
    static Score dodge(BulletsState state, Setup setup) {
        int clock = state.clock();
        if (state.score().isShielded(clock)) {
            return state.score();
        }
        Ship ship = state.ship();
        double radius = ship.disc(setup).radius();
        Probe probe = setup.silentProbe();
        Bullet first = null;
        double earliest = Double.POSITIVE_INFINITY;
        int grazes = 0;
        for (Volley volley : state.emitter().volleys()) {
            if (!volley.mayReach(ship.at(), Ship.GRAZE_RADIUS + ship.move().length(), clock)) {
                continue;
            }
            for (int index = 0; index < volley.size(); index++) {
                Bullet bullet = new Bullet(volley, index);
                Bullet.Pass wide = bullet.pass(ship, Ship.GRAZE_RADIUS, clock);
                if (wide.firstTouch(Probe.SILENT).isPresent()) {
                    grazes += wide.endsApart() ? 1 : 0;
                    double time =
                            bullet.pass(ship, radius, clock).firstTouch(probe).orElse(earliest);
                    if (time < earliest) {
                        earliest = time;
                        first = bullet;
                    }
                }
            }
        }
        if (first != null) {
            Setup inputs = first.pass(ship, radius, clock).inputs(setup);
            return state.score().struck(new Score.Strike(clock, first.disc(clock), HitTopic.TOPIC, inputs));
        }
        return burn(state, setup)
                .map(state.score()::struck)
                .orElse(state.score().grazed(grazes, clock));
    }

    private static Optional<Score.Strike> burn(BulletsState state, Setup setup) {
        Disc ship = state.ship().disc(setup);
        return state.emitter()
                .burning(state.clock())
                .filter(beam -> beam.contact(ship.centre(), ship.radius(), setup.silentProbe())
                        .hit())
                .findFirst()
                .map(beam ->
                        new Score.Strike(state.clock(), null, LaserTopic.TOPIC, CallLookup.laser(beam, state, setup)));
    }
}

package glassroom.chapters.bullets;

import glassroom.algo.bullets.Fan;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Dice;
import glassroom.math.Vec;
import glassroom.picture.Role;
import glassroom.picture.Shape.Discs.Kind;
import java.util.ArrayList;
import java.util.List;

/** What the emitter does in one tick: the waves of a fight, or the sandbox's pattern. */
final class Patterns {
    /** The emitter holds its fire while this many bullets are kept, those just out of the field included. */
    static final int MOST_BULLETS = 40_000;

    /** The emitter shows its aim for this long before a fast shot. */
    static final int SIGHTING_TICKS = 30;

    private static final Vec HOME = new Vec(300, 100);
    private static final double SWAY_PX = 80;
    private static final int SNIPE_TICKS = 90;
    private static final int LASER_TICKS = Wave.TICKS / 2;
    private static final double LASER_PX = 400;
    private static final double LASER_TURN = 0.22;

    /** Each wave starts and ends with a lull of this long. */
    private static final int LULL_TICKS = 30;

    private static final Kind RING = new Kind(6, Role.SECONDARY);
    private static final Kind SPIRAL = new Kind(4.5, Role.RESULT);
    private static final Kind DART = new Kind(3.5, Role.BAD);
    private static final Kind FAN = new Kind(5, Role.GOOD);

    private final List<Volley> volleys = new ArrayList<>();
    private final List<Laser> lasers = new ArrayList<>();
    private final int clock;
    private final Vec from;
    private final Vec ship;
    private final Setup setup;

    private Patterns(int clock, Vec ship, Setup setup) {
        this.clock = clock;
        this.ship = ship;
        this.setup = setup;
        from = place(clock, setup);
    }

    static Vec place(int clock, Setup setup) {
        if (setup.get(BulletsSettings.MODE) == BulletsSettings.Mode.SANDBOX) {
            return BulletsSettings.FIELD.centre();
        }
        double turn = 360.0 * (clock % Wave.TICKS) / Wave.TICKS;
        // The second factor eases it away from home and back.
        return Wave.at(clock, setup).sways() ? HOME.plus(SWAY_PX * Angles.sin(turn) * Angles.sin(turn / 2), 0) : HOME;
    }

    static boolean isSighting(int clock, Setup setup) {
        int beat = clock % Wave.TICKS;
        return Wave.at(clock, setup) == Wave.AIMED && beat % SNIPE_TICKS >= SNIPE_TICKS - SIGHTING_TICKS;
    }

    /** The emitter a tick later. */
    static Emitter next(BulletsState state, Vec ship, Setup setup) {
        Emitter emitter = state.emitter();
        Patterns now = new Patterns(state.clock(), ship, setup);
        int kept = 0;
        for (Volley volley : emitter.volleys()) {
            if (!volley.isOver(now.clock + 1)) {
                now.volleys.add(volley);
                kept += volley.size();
            }
        }
        emitter.lasers().stream().filter(laser -> !laser.isOver(now.clock + 1)).forEach(now.lasers::add);
        if (state.isSandbox()) {
            now.sandbox(MOST_BULLETS - kept);
        } else {
            now.fight();
        }
        return new Emitter(
                now.from, emitter.health(), emitter.hurtAt(), List.copyOf(now.volleys), List.copyOf(now.lasers));
    }

    private void sandbox(int room) {
        int count = setup.get(BulletsSettings.COUNT);
        double spin = setup.get(BulletsSettings.SPIN);
        if (clock % setup.get(BulletsSettings.INTERVAL) == 0 && count <= room) {
            Vec to = setup.get(BulletsSettings.AIMED) ? ship : toward(90 + spin * clock * Game.TICK_SECONDS);
            Kind kind = new Kind(
                    setup.get(BulletsSettings.BULLET_RADIUS), clock / 30 % 2 == 0 ? Role.SECONDARY : Role.RESULT);
            fire(to, setup.get(BulletsSettings.SPEED), count, setup.get(BulletsSettings.ARC), kind);
        }
        if (lasers.isEmpty()) {
            lasers(
                    setup.get(BulletsSettings.LASERS),
                    setup.get(BulletsSettings.LASER_LENGTH),
                    ship.minus(from).heading(),
                    Math.copySign(LASER_TURN, spin));
        }
    }

    /** Each time the waves have all come round, they get denser, up to a point. */
    private void fight() {
        int beat = clock % Wave.TICKS;
        int round = Math.min(3, clock / (Wave.TICKS * Wave.values().length));
        Wave wave = Wave.at(clock, setup);
        if (wave == Wave.LASERS && beat % LASER_TICKS == 0) {
            lasers(
                    5 + round,
                    LASER_PX,
                    ship.minus(from).heading() + chance(20) - 10,
                    beat == 0 ? LASER_TURN : -LASER_TURN);
        }
        if (beat < LULL_TICKS || beat > Wave.TICKS - LULL_TICKS) {
            return;
        }
        if (wave == Wave.RINGS && beat % 30 == 0) {
            fire(toward(chance(360)), 1.8, 28 + 8 * round, 360, RING);
        } else if (wave == Wave.SPIRALS && beat % 6 == 0) {
            fire(toward(1.3 * beat), 2.1, 5 + round, 360, SPIRAL);
        } else if (wave == Wave.AIMED && beat % SNIPE_TICKS == 0) {
            fire(ship, 22, 1, 0, DART);
        } else if (wave == Wave.AIMED && beat % 10 == 0 && !isSighting(clock, setup)) {
            fire(ship, 3.6, 1 + 2 * round, 30, DART);
        } else if (wave == Wave.FANS && beat % 36 == 0) {
            fire(ship, 2.6, 7 + beat / 36 % 2 + 2 * round, 60 + chance(30), FAN);
        } else if (wave == Wave.LASERS && beat % 70 == 0) {
            fire(toward(chance(360)), 1.5, 14, 360, RING);
        }
    }

    /** A full circle is one gap short of 360°, or its two ends would be the same bullet. */
    private void fire(Vec to, double speed, int count, double arc, Kind kind) {
        Fan fan = new Fan(speed, count, Math.min(arc, 360.0 * (count - 1) / count));
        volleys.add(new Volley(new Volley.Order(clock, from, to, fan, kind, setup.pitfalls())));
    }

    private void lasers(int count, double length, double firstAngle, double turn) {
        for (int i = 0; i < count; i++) {
            lasers.add(new Laser(clock, from, length, firstAngle + 360.0 * i / count, turn));
        }
    }

    private Vec toward(double heading) {
        return from.plus(Vec.polar(heading, 100));
    }

    /** A whole number below the bound, which depends only on the seed and the clock. */
    private int chance(int bound) {
        return new Dice(((long) setup.get(BulletsSettings.SEED) << 32) + clock)
                .roll()
                .nextInt(bound);
    }
}

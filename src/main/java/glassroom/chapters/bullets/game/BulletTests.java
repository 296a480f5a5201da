package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.hit.HitInput;
import glassroom.chapters.bullets.hit.HitTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One tick's tests of the bullets against the ship. Only the nearest bullet, and those that are within one move of the
 * ship or of leaving its graze circle, cost a call. The others are ruled out by arithmetic that allocates nothing.
 */
final class BulletTests {
    /** A bullet, and the call that tested it. */
    record Tested(Bullet bullet, Call<HitInput, OptionalDouble> call) {}

    private final Emitter emitter;
    private final Ship ship;
    private final double shipRadius;
    private final int clock;
    private final Calls calls;
    private @Nullable Tested nearest;
    private @Nullable Tested firstHit;
    private int grazes;

    BulletTests(BulletsState state, double shipRadius, Calls calls) {
        emitter = state.emitter();
        ship = state.ship();
        clock = state.clock();
        this.shipRadius = shipRadius;
        this.calls = calls;
    }

    /** Tests the nearest bullet, and has the diagram follow that call. */
    void testNearest() {
        nearest = emitter.nearestBullet(ship.at(), clock).map(this::test).orElse(null);
        if (nearest != null) {
            calls.show(HitTopic.centredOnShip(nearest.call()));
        }
    }

    /** Tests every bullet that may have hit or grazed. The diagram follows the earliest hit, or else the nearest. */
    void testAll() {
        testNearest();
        double shipSpeed = ship.move().length();
        for (Volley volley : emitter.volleys()) {
            double travel = volley.fastest() + shipSpeed + Emitter.ROUNDING;
            if (volley.leastGap(ship.at(), clock) <= Ship.GRAZE_RADIUS + travel) {
                testClose(volley, travel);
            }
        }
        // Other code may find a hit from farther away than ours can.
        if (nearest != null) {
            weigh(nearest);
        }
        if (firstHit != null) {
            calls.show(firstHit.call());
        }
    }

    Optional<Tested> firstHit() {
        return Optional.ofNullable(firstHit);
    }

    int grazes() {
        return grazes;
    }

    /** {@code travel} is the most that the gap to a bullet can have changed in this tick. */
    private void testClose(Volley volley, double travel) {
        for (int index = 0; index < volley.size(); index++) {
            double gap = volley.gap(index, ship.at(), clock);
            if (gap <= shipRadius + travel) {
                Bullet bullet = new Bullet(volley, index);
                weigh(nearest != null && nearest.bullet().equals(bullet) ? nearest : test(bullet));
            }
            if (gap > Ship.GRAZE_RADIUS - Emitter.ROUNDING
                    && gap <= Ship.GRAZE_RADIUS + travel
                    && leavesGrazeCircle(new Bullet(volley, index))) {
                grazes++;
            }
        }
    }

    private Tested test(Bullet bullet) {
        return new Tested(bullet, calls.make(HitTopic.TOPIC, bullet.against(ship, shipRadius, clock)));
    }

    /** Keeps the earliest hit, and of equally early ones the first that was tested. */
    private void weigh(Tested tested) {
        OptionalDouble time = tested.call().output();
        if (time.isPresent()
                && (firstHit == null
                        || time.getAsDouble() < firstHit.call().output().getAsDouble())) {
            firstHit = tested;
        }
    }

    /** A graze is counted by the reference, so that a bullet which wrongly passes through the ship still scores. */
    private boolean leavesGrazeCircle(Bullet bullet) {
        HitInput input = bullet.against(ship, Ship.GRAZE_RADIUS, clock);
        return input.endsApart() && Calls.reference(HitTopic.TOPIC, input).isPresent();
    }
}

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

    /** In a thicker crowd, other code is asked about this many bullets, and about the one that truly hits first. */
    private static final int MOST_CALLS = 200;

    private final Emitter emitter;
    private final Ship ship;
    private final double shipRadius;
    private final int clock;
    private final Calls calls;
    private @Nullable Tested nearest;
    private @Nullable Tested firstHit;
    private @Nullable Bullet rightHit;
    private double rightTime = Double.POSITIVE_INFINITY;
    private int close;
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
                testClose(volley, travel, shipSpeed);
            }
        }
        if (isCrowded() && rightHit != null) {
            weigh(test(rightHit));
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

    /** A bullet that hit although none should have, or that should have hit although none did. */
    Optional<Bullet> misjudged() {
        if (calls.isReference(HitTopic.TOPIC) || (firstHit == null) == (rightHit == null)) {
            return Optional.empty();
        }
        return Optional.ofNullable(firstHit == null ? rightHit : firstHit.bullet());
    }

    int grazes() {
        return grazes;
    }

    /** {@code travel} is the most that the gap to any of its bullets can have changed in this tick. */
    private void testClose(Volley volley, double travel, double shipSpeed) {
        for (int index = 0; index < volley.size(); index++) {
            double gap = volley.gap(index, ship.at(), clock);
            // One fast bullet must not make all of its volley count as close.
            double own = gap <= Ship.GRAZE_RADIUS + travel ? volley.speed(index) + shipSpeed + Emitter.ROUNDING : 0;
            if (gap <= shipRadius + own) {
                testClose(new Bullet(volley, index));
            }
            if (gap > Ship.GRAZE_RADIUS - Emitter.ROUNDING
                    && gap <= Ship.GRAZE_RADIUS + own
                    && leavesGrazeCircle(new Bullet(volley, index))) {
                grazes++;
            }
        }
    }

    private void testClose(Bullet bullet) {
        close++;
        if (!isCrowded()) {
            weigh(nearest != null && nearest.bullet().equals(bullet) ? nearest : test(bullet));
        }
        if (!calls.isReference(HitTopic.TOPIC)) {
            OptionalDouble time = Calls.reference(HitTopic.TOPIC, bullet.against(ship, shipRadius, clock));
            if (time.isPresent() && time.getAsDouble() < rightTime) {
                rightHit = bullet;
                rightTime = time.getAsDouble();
            }
        }
    }

    private boolean isCrowded() {
        return close > MOST_CALLS && calls.isReplaced(HitTopic.TOPIC);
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

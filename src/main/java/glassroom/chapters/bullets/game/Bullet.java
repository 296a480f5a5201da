package glassroom.chapters.bullets.game;

import glassroom.chapters.bullets.hit.HitInput;
import glassroom.math.Vec;
import java.util.Optional;

/** One bullet of a volley. */
public record Bullet(Volley volley, int index) {
    public Disc disc(int clock) {
        return new Disc(volley.place(index, clock), volley.kind().radius());
    }

    /** Where it last bounced, if it has. */
    public Optional<Vec> lastBounce() {
        return leg().map(leg -> new Vec(leg.x(), leg.y()));
    }

    Optional<Leg> leg() {
        return Optional.ofNullable(volley.leg(index));
    }

    /**
     * Its test against a circle round the ship, in the tick up to {@code clock}. The test wants a target that stands
     * still, so the ship's move is taken from the bullet's.
     */
    HitInput against(Ship ship, double radius, int clock) {
        return new HitInput(
                volley.place(index, clock - 1),
                volley.kind().radius(),
                volley.step(index).minus(ship.move()),
                ship.at().minus(ship.move()),
                radius);
    }
}

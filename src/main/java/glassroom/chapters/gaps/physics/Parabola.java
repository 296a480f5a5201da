package glassroom.chapters.gaps.physics;

import glassroom.math.Vec;
import java.util.OptionalDouble;

/** The free flight of a point. With no gravity a jump never ends, and its measures are infinite. */
public record Parabola(Vec start, Vec velocity, double gravity) {
    /** The flight of a body's front foot, which is what must reach the far side of a gap. */
    public static Parabola ofFrontFoot(Body body) {
        return new Parabola(body.frontFoot(), body.velocity(), body.build().gravity());
    }

    public Vec at(double seconds) {
        return start.plus(velocity.plus(0, gravity * seconds / 2).times(seconds));
    }

    double fallSpeedAt(double seconds) {
        return velocity.y() + gravity * seconds;
    }

    /** 2|j| / g: the time until it is back at the height where it began. */
    public double airtime() {
        return velocity.y() < 0 ? -2 * velocity.y() / gravity : 0;
    }

    /** j² / 2g: how high it rises. */
    public double apex() {
        return velocity.y() < 0 ? velocity.y() * velocity.y() / (2 * gravity) : 0;
    }

    /** Speed × airtime: how far it goes over level ground. */
    public double reach() {
        return velocity.x() == 0 ? 0 : Math.abs(velocity.x()) * airtime();
    }

    /** When it comes down through a height, if it ever does. */
    public OptionalDouble descentTo(double y) {
        double speedThere = Math.sqrt(velocity.y() * velocity.y() + 2 * gravity * (y - start.y()));
        double seconds =
                gravity == 0 ? (y - start.y()) / Math.max(0, velocity.y()) : (speedThere - velocity.y()) / gravity;
        return seconds > 0 && Double.isFinite(seconds) ? OptionalDouble.of(seconds) : OptionalDouble.empty();
    }
}

package glassroom.chapters.bullets.game;

import static glassroom.chapters.bullets.game.BulletsSettings.FIELD;

import glassroom.lesson.Game;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Shape.Discs.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Bullets of one kind that one call fired. They fly straight, so their age says where they are. A tick therefore moves
 * and copies none of them, and all the states of a history share one volley.
 */
public final class Volley {
    /** A bullet that stands still is removed after this long. */
    private static final int LONGEST_LIFE = 40 * Game.TICKS_PER_SECOND;

    /** Other code may give any speed. A bullet faster than this, in pixels a tick, is gone at once. */
    private static final double FASTEST = 10_000;

    private static final long FIXED_BYTES = 320;

    /** Receives the bullets that are in the field. */
    public interface Visitor {
        void visit(int index, double x, double y);
    }

    private final int born;
    private final Kind kind;
    private final VolleySource source;
    private final Vec from;
    private final Box bounds;
    private final double[] stepX;
    private final double[] stepY;
    private final double slowest;
    private final double fastest;
    private final int life;

    /** Of the call's output it keeps only the velocities, which take a quarter of the memory. */
    Volley(int born, Kind kind, VolleySource source, List<Vec> steps) {
        this.born = born;
        this.kind = kind;
        this.source = source;
        from = source.from();
        bounds = FIELD.grown(kind.radius());
        stepX = new double[steps.size()];
        stepY = new double[stepX.length];
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        double last = 0;
        for (int i = 0; i < stepX.length; i++) {
            Vec step = steps.get(i);
            double speed = step.length();
            boolean flies = speed <= FASTEST;
            stepX[i] = flies ? step.x() : Double.NaN;
            stepY[i] = flies ? step.y() : Double.NaN;
            // A bullet whose velocity is no number is never in the field, and must not take the others with it.
            if (flies) {
                least = Math.min(least, speed);
                most = Math.max(most, speed);
                last = Math.max(last, ticksToLeave(step));
            }
        }
        slowest = least;
        fastest = most;
        life = (int) Math.min(LONGEST_LIFE, last + 1);
    }

    public Kind kind() {
        return kind;
    }

    public VolleySource source() {
        return source;
    }

    int born() {
        return born;
    }

    public int size() {
        return stepX.length;
    }

    long bytes() {
        return FIXED_BYTES + 2L * Double.BYTES * size();
    }

    boolean isOver(int clock) {
        return clock - born > life;
    }

    /** The speed of its fastest bullet. */
    public double fastest() {
        return fastest;
    }

    double speed(int index) {
        return Math.sqrt(stepX[index] * stepX[index] + stepY[index] * stepY[index]);
    }

    Vec step(int index) {
        return new Vec(stepX[index], stepY[index]);
    }

    public Vec place(int index, int clock) {
        return new Vec(x(index, clock), y(index, clock));
    }

    /** The distance from a point to a bullet's edge. */
    double gap(int index, Vec point, int clock) {
        return Math.sqrt(squaredDistance(x(index, clock), y(index, clock), point)) - kind.radius();
    }

    /** No bullet's {@link #gap} is less than this, because they all lie on one growing ring. */
    double leastGap(Vec point, int clock) {
        double distance = Math.sqrt(squaredDistance(from.x(), from.y(), point));
        int age = clock - born;
        return Math.max(slowest * age - distance, distance - fastest * age) - kind.radius();
    }

    /** The index of the bullet in the field that is nearest to a point, or -1 if all have left. */
    int nearest(Vec point, int clock) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < stepX.length; i++) {
            double x = x(i, clock);
            double y = y(i, clock);
            double distance = Math.sqrt(squaredDistance(x, y, point));
            if (distance < least && isInField(x, y)) {
                least = distance;
                nearest = i;
            }
        }
        return nearest;
    }

    public void visit(int clock, Visitor visitor) {
        for (int i = 0; i < stepX.length; i++) {
            double x = x(i, clock);
            double y = y(i, clock);
            if (isInField(x, y)) {
                visitor.visit(i, x, y);
            }
        }
    }

    private double x(int index, int clock) {
        return from.x() + stepX[index] * (clock - born);
    }

    private double y(int index, int clock) {
        return from.y() + stepY[index] * (clock - born);
    }

    private boolean isInField(double x, double y) {
        return x >= bounds.x() && x <= bounds.right() && y >= bounds.y() && y <= bounds.bottom();
    }

    private static double squaredDistance(double x, double y, Vec point) {
        double dx = x - point.x();
        double dy = y - point.y();
        return dx * dx + dy * dy;
    }

    private double ticksToLeave(Vec step) {
        double across = step.x() > 0 ? bounds.right() - from.x() : from.x() - bounds.x();
        double down = step.y() > 0 ? bounds.bottom() - from.y() : from.y() - bounds.y();
        return Math.min(across / Math.abs(step.x()), down / Math.abs(step.y()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Volley volley
                && born == volley.born
                && kind.equals(volley.kind)
                && source.equals(volley.source)
                && Arrays.equals(stepX, volley.stepX)
                && Arrays.equals(stepY, volley.stepY);
    }

    @Override
    public int hashCode() {
        return Objects.hash(born, source);
    }
}

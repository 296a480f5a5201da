package glassroom.chapters.bullets;

import static glassroom.chapters.bullets.BulletsSettings.FIELD;

import glassroom.algo.bullets.Disc;
import glassroom.algo.bullets.Fan;
import glassroom.algo.bullets.Shot;
import glassroom.chapters.bullets.aim.AimSettings;
import glassroom.chapters.bullets.aim.AimTopic;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Shape;
import glassroom.trace.Probe;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bullets of one call of {@link Fan#fire}. They fly straight, so their age says where they are. A tick therefore
 * moves and copies none of them, and all the states of a history share one volley.
 */
final class Volley {
    /** A bullet that a pitfall left standing still goes after this long. */
    private static final int LONGEST_LIFE = 40 * Game.TICKS_PER_SECOND;

    private static final long FIXED_BYTES = 320;

    /** What was fired, when, and under which pitfalls: all else follows from it. */
    record Order(int born, Vec from, Vec to, Fan fan, Shape.Discs.Kind kind, Set<String> pitfalls) {}

    /** Receives the bullets that are in the field. */
    interface Visitor {
        void visit(int index, double x, double y);
    }

    private final Order order;
    private final Box bounds;
    private final double[] stepX;
    private final double[] stepY;
    private final double slowest;
    private final double fastest;
    private final int life;

    Volley(Order order) {
        this.order = order;
        bounds = FIELD.grown(order.kind().radius());
        List<Shot> shots = order.fan().fire(order.from(), order.to(), Probe.silent(order.pitfalls()));
        stepX = shots.stream().mapToDouble(shot -> shot.velocity().x()).toArray();
        stepY = shots.stream().mapToDouble(shot -> shot.velocity().y()).toArray();
        DoubleSummaryStatistics speeds =
                shots.stream().mapToDouble(shot -> shot.velocity().length()).summaryStatistics();
        slowest = speeds.getMin();
        fastest = speeds.getMax();
        double last = shots.stream()
                .mapToDouble(shot -> ticksToLeave(shot.velocity()))
                .max()
                .orElseThrow();
        life = (int) Math.min(LONGEST_LIFE, last + 1);
    }

    Order order() {
        return order;
    }

    int size() {
        return stepX.length;
    }

    long bytes() {
        return FIXED_BYTES + 2L * Double.BYTES * size();
    }

    boolean isOver(int clock) {
        return clock - order.born() > life;
    }

    Vec step(int index) {
        return new Vec(stepX[index], stepY[index]);
    }

    Disc disc(int index, int clock) {
        return new Disc(
                order.from().plus(step(index).times(clock - order.born())),
                order.kind().radius());
    }

    /**
     * Whether any bullet can have come within {@code reach} of a point in the tick up to {@code clock}. They all lie on
     * one growing ring, so this spares most volleys their hit tests.
     */
    boolean mayReach(Vec point, double reach, int clock) {
        int age = clock - order.born();
        double distance = order.from().distanceTo(point);
        double slack = reach + order.kind().radius();
        return distance >= slowest * (age - 1) - slack && distance <= fastest * age + slack;
    }

    void visit(int clock, Visitor visitor) {
        double age = clock - order.born();
        double fromX = order.from().x();
        double fromY = order.from().y();
        for (int i = 0; i < stepX.length; i++) {
            double x = fromX + stepX[i] * age;
            double y = fromY + stepY[i] * age;
            if (x >= bounds.x() && x <= bounds.right() && y >= bounds.y() && y <= bounds.bottom()) {
                visitor.visit(i, x, y);
            }
        }
    }

    /** The call that fired it, under the pitfalls of that time. */
    Setup inputs() {
        Setup inputs = AimSettings.of(order.from(), order.to(), order.fan());
        for (Pitfall pitfall : AimTopic.TOPIC.pitfalls()) {
            inputs = inputs.with(pitfall, order.pitfalls().contains(pitfall.id()));
        }
        return inputs;
    }

    private double ticksToLeave(Vec step) {
        Vec from = order.from();
        double across = step.x() > 0 ? bounds.right() - from.x() : from.x() - bounds.x();
        double down = step.y() > 0 ? bounds.bottom() - from.y() : from.y() - bounds.y();
        return Math.min(across / Math.abs(step.x()), down / Math.abs(step.y()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Volley volley && order.equals(volley.order);
    }

    @Override
    public int hashCode() {
        return order.hashCode();
    }
}

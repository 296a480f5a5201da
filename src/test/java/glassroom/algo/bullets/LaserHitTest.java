package glassroom.algo.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.chapters.bullets.laser.Beam;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class LaserHitTest {
    @Property(seed = "1", tries = 500)
    void theDistanceIsThatToTheTurnedOutline(
            @ForAll @DoubleRange(min = -720, max = 720) double angle,
            @ForAll @DoubleRange(min = 1, max = 150) double length,
            @ForAll @DoubleRange(min = 1, max = 60) double width,
            @ForAll @DoubleRange(min = -80, max = 80) double x,
            @ForAll @DoubleRange(min = -80, max = 80) double y,
            @ForAll @DoubleRange(max = 30) double radius) {
        Beam beam = new Beam(new Vec(7, -3), angle, length, width);
        double expected = distance(beam, new Point2D.Double(x, y));

        BeamContact contact = contact(beam, new Vec(x, y), radius);

        assertThat(contact.distance()).isCloseTo(expected, within(1e-4));
        if (Math.abs(expected - radius) > 1e-4) {
            assertThat(contact.hit()).isEqualTo(expected < radius);
        }
    }

    @Property(seed = "2", tries = 200)
    void justTouchingCountsAtEveryAngle(@ForAll @IntRange(min = -360, max = 360) int angle) {
        Beam beam = new Beam(Vec.ZERO, angle, 100, 20);

        assertThat(contact(beam, beam.toWorld(new Vec(53, 14)), 5).hit()).isTrue();
        assertThat(contact(beam, beam.toWorld(new Vec(53, 14.01)), 5).hit()).isFalse();
    }

    private static BeamContact contact(Beam beam, Vec player, double radius) {
        return LaserHit.contact(beam.centre(), beam.angle(), beam.length(), beam.width(), player, radius, Probe.SILENT);
    }

    /** Java2D's answer, from the four sides in the world: it projects and clamps nothing. */
    private static double distance(Beam beam, Point2D point) {
        AffineTransform place = AffineTransform.getTranslateInstance(
                beam.centre().x(), beam.centre().y());
        place.rotate(Math.toRadians(beam.angle()));
        place.scale(beam.length() / 2, beam.width() / 2);
        List<Point2D> corners = Stream.of(new Vec(-1, -1), new Vec(1, -1), new Vec(1, 1), new Vec(-1, 1))
                .map(corner -> place.transform(new Point2D.Double(corner.x(), corner.y()), null))
                .toList();
        Path2D outline = new Path2D.Double();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.size(); i++) {
            Line2D side = new Line2D.Double(corners.get(i), corners.get((i + 1) % corners.size()));
            outline.append(side, true);
            least = Math.min(least, side.ptSegDist(point));
        }
        return outline.contains(point) ? 0 : least;
    }
}

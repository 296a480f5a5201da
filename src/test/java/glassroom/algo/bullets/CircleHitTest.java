package glassroom.algo.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.awt.geom.Line2D;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class CircleHitTest {
    private static final int SAMPLES = 2000;
    private static final double MARGIN = 1e-6;

    @Provide
    Arbitrary<Vec> points() {
        Arbitrary<Double> coordinate = Arbitraries.doubles().between(-60, 60);
        return Combinators.combine(coordinate, coordinate).as(Vec::new);
    }

    @Property(seed = "1", tries = 500)
    void theSweepAgreesWithTheDistanceToTheSegment(
            @ForAll("points") Vec a,
            @ForAll("points") Vec end,
            @ForAll("points") Vec b,
            @ForAll @DoubleRange(max = 20) double ra,
            @ForAll @DoubleRange(max = 20) double rb) {
        double gap = Line2D.ptSegDist(a.x(), a.y(), end.x(), end.y(), b.x(), b.y()) - ra - rb;
        Assume.that(Math.abs(gap) > 1e-4);

        double time = CircleHit.sweep(a, ra, end.minus(a), b, rb, Probe.SILENT);

        assertThat(time != CircleHit.MISS).isEqualTo(gap < 0);
    }

    @Property(seed = "2", tries = 300)
    void noSampleTouchesBeforeTheFirstTouch(
            @ForAll("points") Vec a, @ForAll("points") Vec end, @ForAll @DoubleRange(min = 1, max = 30) double reach) {
        double time = CircleHit.sweep(a, reach / 4, end.minus(a), Vec.ZERO, 0.75 * reach, Probe.SILENT);

        assertThat(IntStream.rangeClosed(0, SAMPLES).mapToDouble(i -> i / (double) SAMPLES))
                .filteredOn(sample -> a.toward(end, sample).length() < reach - MARGIN)
                .allMatch(sample -> time != CircleHit.MISS && sample >= time);
        if (time > 0) {
            assertThat(a.toward(end, time).length()).isCloseTo(reach, within(MARGIN));
        }
    }

    @Test
    void aTouchAtTheVeryEndOfAnyMoveCounts() {
        for (int x = 1; x < 30; x++) {
            for (int y = 1; y < 30; y++) {
                Vec b = new Vec(x + 3, y + 4);
                double time = CircleHit.sweep(Vec.ZERO, 2, new Vec(x, y), b, 3, Probe.SILENT);
                assertThat(time).isCloseTo(1.0, within(MARGIN));
            }
        }
    }
}

package glassroom.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Saved play was made with the JDK's arithmetic, so ours has to agree with it to the last bit. */
class SameAsJdkTest {
    private static final double[] EDGES = withNeighbours(DoubleStream.of(
                    0,
                    1e-300,
                    0x1p-57,
                    0x1p-29,
                    0x1p-27,
                    0.3,
                    0.4375,
                    0.5,
                    0.6875,
                    0.78125,
                    1,
                    1.1875,
                    1.5,
                    2.4375,
                    2.5,
                    0x1p51 + 0.5,
                    0x1p52,
                    0x1p61,
                    0x1p63,
                    0x1p66,
                    Double.POSITIVE_INFINITY,
                    Double.NaN))
            .toArray();

    @Property(tries = 200, seed = "1")
    void anyNumber(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 1000; i++) {
            double x = Math.scalb(random.nextDouble(-1, 1), random.nextInt(-4, 4) * random.nextInt(1, 8));
            agrees(x);
            agreesOnAtan2(x, random.nextDouble(-8, 8));
            agrees(Double.longBitsToDouble(random.nextLong()));
        }
    }

    @Example
    void whereOneMethodGivesWayToAnother() {
        for (double x : EDGES) {
            agrees(x);
            DoubleStream.of(EDGES).forEach(y -> agreesOnAtan2(y, x));
        }
    }

    @Example
    void wholeDegreesAndNearQuarterTurns() {
        withNeighbours(IntStream.range(0, 7200).mapToDouble(Math::toRadians)).forEach(SameAsJdkTest::agrees);
        for (int eighths = 1; eighths < 200; eighths++) {
            for (double off = 1; off > 1e-17; off *= 0.9) {
                agrees(eighths * Math.PI / 4 + off);
                agrees(eighths * Math.PI / 4 - off);
            }
        }
    }

    @Example
    void aHugeAngleIsStillClose() {
        assertThat(Trig.sin(-1e9)).isCloseTo(StrictMath.sin(-1e9), within(1e-6));
        assertThat(Trig.cos(1e9)).isCloseTo(StrictMath.cos(1e9), within(1e-6));
    }

    @Example
    void powersOfTen() {
        for (int value = 2; value <= 100_001; value++) {
            same(value, Numbers::powerOfTenBelow, x -> Math.pow(10, Math.ceil(Math.log10(x)) - 1));
        }
    }

    private static void agrees(double x) {
        if (Math.abs(x) <= 1.6e6 || !Double.isFinite(x)) {
            same(x, Trig::sin, StrictMath::sin);
            same(x, Trig::cos, StrictMath::cos);
        }
        same(x, Trig::atan, StrictMath::atan);
        same(x, Trig::acos, StrictMath::acos);
        same(x, Angles::toRadians, Math::toRadians);
        same(x, Angles::toDegrees, Math::toDegrees);
        same(x, Numbers::rint, Math::rint);
        same(x, value -> (double) Numbers.round(value), value -> (double) Math.round(value));
    }

    private static void agreesOnAtan2(double y, double x) {
        same(y, value -> Trig.atan2(value, x), value -> StrictMath.atan2(value, x));
    }

    private static void same(double x, DoubleUnaryOperator ours, DoubleUnaryOperator jdk) {
        if (Double.compare(ours.applyAsDouble(x), jdk.applyAsDouble(x)) != 0) {
            throw new AssertionError("At " + x + ": " + ours.applyAsDouble(x) + ", not " + jdk.applyAsDouble(x));
        }
    }

    private static DoubleStream withNeighbours(DoubleStream numbers) {
        return numbers.flatMap(x -> DoubleStream.of(x, Math.nextUp(x), Math.nextDown(x)))
                .flatMap(x -> DoubleStream.of(x, -x));
    }
}

package glassroom.algo.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BounceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a long normal    | 3  | 4  | 0  | -2 | 1   | 3   | -4
            already leaving  | 3  | -4 | 0  | -1 | 1   | 3   | -4
            leaving a slope  | -1 | -3 | -4 | -2 | 0.5 | -1  | -3
            no restitution   | -8 | -9 | 1  | 0  | 0   | 0   | -9
            head on          | -3 | -3 | 2  | 2  | 1   | 3   | 3
            half             | 4  | 4  | 0  | -1 | 0.5 | 4   | -2
            a 3-4-5 slope    | 5  | 0  | -3 | -4 | 1   | 1.4 | -4.8
            along the wall   | 4  | 0  | 0  | -1 | 1   | 4   | 0
            a normal of zero | 3  | 4  | 0  | 0  | 1   | 3   | 4
            """)
    void givesTheNewVelocity(
            String name, double vx, double vy, double nx, double ny, double restitution, double x, double y) {
        Vec after = Bounce.bounce(new Vec(vx, vy), new Vec(nx, ny), restitution, Probe.SILENT);

        assertThat(after.distanceTo(new Vec(x, y))).as(name).isLessThan(1e-12);
    }

    @Test
    void aRawNormalOfLengthTwoCountsFourTimes() {
        assertThat(under("raw-normal", new Vec(3, 4), new Vec(0, -2))).isEqualTo(new Vec(3, -28));
    }

    @Test
    void withNoTestALeavingBulletIsTurnedBackIn() {
        assertThat(under("bounce-twice", new Vec(3, -4), new Vec(0, -1))).isEqualTo(new Vec(3, 4));
    }

    @Property(seed = "1")
    void itKeepsThePartAlongTheWallAndNeverHeadsIn(@ForAll long seed) {
        Random random = new Random(seed);
        Vec velocity = Vec.polar(360 * random.nextDouble(), 50 * random.nextDouble());
        Vec n = Vec.polar(360 * random.nextDouble(), 1);
        double restitution = random.nextDouble();
        double dot = velocity.dot(n);

        Vec after = Bounce.bounce(velocity, n.times(0.1 + 9 * random.nextDouble()), restitution, Probe.SILENT);

        assertThat(after.cross(n)).isCloseTo(velocity.cross(n), within(1e-9));
        assertThat(after.dot(n)).isCloseTo(dot < 0 ? -restitution * dot : dot, within(1e-9));
        assertThat(Bounce.bounce(after, n, restitution, Probe.SILENT).distanceTo(after))
                .isLessThan(1e-9);
    }

    private static Vec under(String pitfall, Vec velocity, Vec normal) {
        return Bounce.bounce(velocity, normal, 1, Probe.reporting(Set.of(pitfall), step -> {}));
    }
}

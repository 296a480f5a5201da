package glassroom.algo.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AimTest {
    @Property(seed = "1", tries = 300)
    void aFanIsEvenAndCentredOnItsTarget(
            @ForAll @IntRange(min = -99, max = 99) int dx,
            @ForAll @IntRange(min = -99, max = 99) int dy,
            @ForAll @IntRange(min = 2, max = 20) int count,
            @ForAll @DoubleRange(min = 0, max = 170) double arc) {
        Assume.that(dx != 0 || dy != 0);
        Vec offset = new Vec(dx, dy);

        List<AimedShot> shots = Aim.fan(new Vec(5, 8), offset.plus(5, 8), 3, count, arc, Probe.SILENT);

        assertThat(shots).hasSize(count);
        for (int i = 0; i < count; i++) {
            Vec velocity = shots.get(i).velocity();
            double turn = Math.toDegrees(Math.atan2(offset.cross(velocity), offset.dot(velocity)));
            assertThat(turn).isCloseTo(Numbers.lerp(-arc / 2, arc / 2, i / (count - 1.0)), within(1e-9));
            assertThat(velocity.length()).isCloseTo(3, within(1e-9));
            assertThat(shots.get(i).heading()).isGreaterThan(-180).isLessThanOrEqualTo(180);
        }
    }

    @Test
    void wholeNumbersBendASlowBullet() {
        List<AimedShot> shots = Aim.fan(Vec.ZERO, new Vec(80, -30), 2.4, 1, 0, Probe.silent(Set.of("truncate")));

        assertThat(shots).containsExactly(new AimedShot(-20, new Vec(2, 0)));
    }
}

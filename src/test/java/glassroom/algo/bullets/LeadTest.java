package glassroom.algo.bullets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crossing            | 0  | 0  | 100 | 0   | 0  | 6  | 10  | true  | 12.5     | 36.8699
            equal, closing      | 0  | 0  | 100 | 0   | -3 | 4  | 5   | true  | 16.66667 | 53.1301
            equal, crossing     | 0  | 0  | 100 | 0   | 0  | 5  | 5   | false | 0        | 0
            equal but for ulps  | 0  | 0  | 100 | 0   | 0.21 | 0.28 | 0.35 | false | 0   | 0
            too fast            | 0  | 0  | 100 | 0   | 6  | 1  | 5   | false | 0        | 0
            too fast, slanted   | 10 | 46 | 143 | 288 | 5  | 3  | 5.5 | false | 0        | 61.20739
            the earlier of two  | 31 | 86 | 106 | 121 | -6 | -6 | 3.5 | true  | 8.33119  | -30.92912
            a long chase        | 85 | 59 | 216 | 179 | 1  | 3  | 5.5 | true  | 70.57704 | 58.71496
            on the emitter      | 7  | 7  | 7   | 7   | 3  | 4  | 5   | true  | 0        | 0
            """)
    void findsTheEarliestMeeting(
            String name,
            double fromX,
            double fromY,
            double toX,
            double toY,
            double across,
            double down,
            double speed,
            boolean found,
            double time,
            double heading) {
        Vec from = new Vec(fromX, fromY);
        Intercept shot = Lead.intercept(from, new Vec(toX, toY), new Vec(across, down), speed, Probe.SILENT);
        assertThat(shot.found()).as(name).isEqualTo(found);
        assertThat(shot.time()).isCloseTo(time, within(1e-4));
        assertThat(shot.point().minus(from).heading()).isCloseTo(heading, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"no-lead, 0", "one-guess, 60"})
    void aPitfallAimsShort(String pitfall, double y) {
        Probe probe = Probe.silent(Set.of(pitfall));
        assertThat(Lead.intercept(Vec.ZERO, new Vec(100, 0), new Vec(0, 6), 10, probe)
                        .point())
                .isEqualTo(new Vec(100, y));
    }

    @Property(seed = "1")
    void theShipIsOutOfRangeUntilTheMeetingAndJustInRangeThen(@ForAll long seed) {
        Random random = new Random(seed);
        Vec to = Vec.polar(random.nextDouble(360), random.nextDouble(1, 200));
        Vec velocity = Vec.polar(random.nextDouble(360), random.nextDouble(10));
        double speed = random.nextBoolean() ? random.nextDouble(1, 10) : velocity.length();
        Intercept shot = Lead.intercept(Vec.ZERO, to, velocity, speed, Probe.SILENT);
        for (int i = 0; i < 100; i++) {
            double time = (shot.found() ? shot.time() : 500) * i / 100;
            assertThat(to.plus(velocity.times(time)).length()).isGreaterThan(speed * time);
        }
        assertThat(shot.point()).isEqualTo(to.plus(velocity.times(shot.time())));
        if (shot.found()) {
            assertThat(shot.point().length() / shot.time()).isCloseTo(speed, within(1e-6));
        }
    }
}

package glassroom.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpTest {
    @Property(seed = "1")
    void isWithinTwoLastPlacesOfTheJdk(@ForAll long seed) {
        Random random = new Random(seed);
        double power = (2 * random.nextDouble() - 1) * (random.nextBoolean() ? 2 : 700);
        double right = StrictMath.exp(power);
        assertThat(Numbers.exp(power)).isCloseTo(right, within(2 * Math.ulp(right)));
    }

    @ParameterizedTest
    @ValueSource(
            doubles = {0, 710, -746, 1e300, -1e300, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN})
    void agreesAtTheEdges(double power) {
        assertThat(Double.toString(Numbers.exp(power))).isEqualTo(Double.toString(StrictMath.exp(power)));
    }
}

package glassroom.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Saved scenes hold only seeds, so the numbers have to stay those of the JDK's generators. */
class DiceTest {
    @Property(tries = 300, seed = "1")
    void rollsTheJdksNumbers(@ForAll long seed, @ForAll @IntRange(min = 1, max = 70) int small) {
        SeededRandom ours = new Dice(seed).roll();
        Random jdk = new Random(new SplittableRandom(seed).nextLong());
        for (int bound : new int[] {small, 1, 16, (1 << 30) + small, Integer.MAX_VALUE}) {
            assertThat(ours.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
            assertThat(ours.nextInt(-small, bound - small)).isEqualTo(jdk.nextInt(-small, bound - small));
            assertThat(ours.ints(5, 0, bound).toArray())
                    .isEqualTo(jdk.ints(5, 0, bound).toArray());
            assertThat(ours.nextBoolean()).isEqualTo(jdk.nextBoolean());
            assertThat(ours.nextDouble()).isEqualTo(jdk.nextDouble());
        }
        List<Integer> shuffled =
                new ArrayList<>(IntStream.range(0, small).boxed().toList());
        List<Integer> expected = new ArrayList<>(shuffled);
        ours.shuffle(shuffled);
        Collections.shuffle(expected, jdk);
        assertThat(shuffled).isEqualTo(expected);
        assertThat(new Dice(seed).next().seed()).isEqualTo(new SplittableRandom(~seed).nextLong());
    }

    @Example
    void refusesToChooseAmongNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Dice(1).roll().nextInt(0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Dice(1).roll().nextInt(3, 2));
    }
}

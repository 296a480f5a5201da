package glassroom.algo.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.trace.Probe;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LineClearTest {
    private static final String FULL = "##########";

    @Provide
    Arbitrary<List<String>> rows() {
        return Arbitraries.oneOf(
                        Arbitraries.just(FULL),
                        Arbitraries.strings().withChars(".#").ofLength(10))
                .list()
                .ofSize(20);
    }

    @Property(seed = "1", tries = 300)
    void everyFullRowGoesAndTheRestKeepTheirOrder(@ForAll("rows") List<String> rows) {
        List<Integer> full = IntStream.range(0, 20)
                .filter(y -> rows.get(y).equals(FULL))
                .boxed()
                .toList();

        ClearResult clear = LineClear.scan(new Well(rows), Probe.SILENT);

        assertThat(clear.cleared()).containsExactlyInAnyOrderElementsOf(full);
        assertThat(clear.score()).isEqualTo(100 * full.size());
        assertThat(clear.well().rows().subList(0, full.size())).allMatch(Well.EMPTY_ROW::equals);
        assertThat(clear.well().rows().subList(full.size(), 20))
                .isEqualTo(rows.stream().filter(row -> !row.equals(FULL)).toList());
    }
}

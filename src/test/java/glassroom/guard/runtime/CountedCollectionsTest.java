package glassroom.guard.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.lesson.code.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The counted collections answer as the JDK's do, whatever is done to them. */
class CountedCollectionsTest {
    private static final int KEYS = 12;

    @Property(tries = 200, seed = "1")
    void aDeque(@ForAll List<@IntRange(max = 1000) Integer> moves) {
        List<BiFunction<Deque<Integer>, Integer, Object>> operations = List.of(
                Deque::offerFirst,
                Deque::offerLast,
                Deque::add,
                Deque::remove,
                Deque::removeLastOccurrence,
                (deque, item) -> deque.pollFirst(),
                (deque, item) -> deque.pollLast(),
                (deque, item) -> deque.peekLast(),
                (deque, item) -> deque.removeIf(each -> each > item + 6));
        compare(CountedDeque::new, new ArrayDeque<>(), operations, moves);
    }

    /** These longs collide in fours. */
    @Property(tries = 200, seed = "1")
    void aMap(@ForAll List<@IntRange(max = 1000) Integer> moves) {
        IntFunction<Long> key = item -> (long) (item % 4) << 32 | ((item % 4) ^ (item / 4));
        List<BiFunction<Map<Long, Integer>, Integer, Object>> operations = List.of(
                (map, item) -> map.put(key.apply(item), item),
                (map, item) -> map.merge(key.apply(item), 1, Integer::sum),
                (map, item) -> map.get(key.apply(item)),
                (map, item) -> map.remove(key.apply(item)),
                (map, item) -> map.values().removeIf(item::equals));
        compare(CountedMap::new, new LinkedHashMap<>(), operations, moves);
    }

    private static <C> void compare(
            Supplier<C> counted, C jdk, List<BiFunction<C, Integer, Object>> operations, List<Integer> moves) {
        try (Meter meter = new Meter(Budget.UNITS, new StaticFields(List.of()), LineHooks.NONE)) {
            C ours = counted.get();
            for (int move : moves) {
                BiFunction<C, Integer, Object> operation = operations.get(move / KEYS % operations.size());
                assertThat(operation.apply(ours, move % KEYS)).isEqualTo(operation.apply(jdk, move % KEYS));
                assertThat(ours).hasToString(jdk.toString());
            }
            assertThat(meter.left()).isPositive();
        }
    }
}

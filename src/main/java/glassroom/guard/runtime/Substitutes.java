package glassroom.guard.runtime;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Counted and repeatable forms of the JDK's methods that are neither. */
public final class Substitutes {
    private Substitutes() {}

    @Replaces(String.class)
    public static String valueOf(@Nullable Object value) {
        return ValueMethods.toString(value);
    }

    @Replaces(StringBuilder.class)
    public static StringBuilder append(StringBuilder text, @Nullable Object value) {
        return text.append(ValueMethods.toString(value));
    }

    @Replaces(String.class)
    public static String repeat(String text, int count) {
        Meter.current().requireShort((long) text.length() * count);
        return text.repeat(count);
    }

    @Replaces(String.class)
    public static String join(CharSequence between, Iterable<?> parts) {
        return ValueMethods.joined(StreamSupport.stream(parts.spliterator(), false), between, "", "");
    }

    @Replaces(String.class)
    public static String join(CharSequence between, CharSequence[] parts) {
        return join(between, Arrays.asList(parts));
    }

    @Replaces(value = Set.class, name = "of")
    public static Set<Object> setOf(Object... items) {
        return copyOf(Arrays.asList(items));
    }

    @Replaces(Set.class)
    public static Set<Object> copyOf(Collection<?> items) {
        return new CountedSet<>(items);
    }

    @Replaces(value = Map.class, name = "of")
    public static Map<Object, Object> mapOf(Object... keysAndValues) {
        Map<Object, Object> map = new CountedMap<>();
        for (int key = 0; key < keysAndValues.length; key += 2) {
            map.put(keysAndValues[key], keysAndValues[key + 1]);
        }
        return map;
    }

    @Replaces(Map.class)
    public static Map.Entry<Object, Object> entry(Object key, Object value) {
        return new CountedEntry<>(key, value);
    }

    @Replaces(Stream.class)
    public static <E> Stream<E> distinct(Stream<E> items) {
        return items.filter(new CountedSet<>()::add);
    }

    @Replaces(Collectors.class)
    public static <E> Collector<E, ?, List<E>> toList() {
        return Collectors.toCollection(CountedList::new);
    }

    @Replaces(Collectors.class)
    public static <E> Collector<E, ?, Set<E>> toSet() {
        return Collectors.toCollection(CountedSet::new);
    }

    @Replaces(Collectors.class)
    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    @Replaces(Collectors.class)
    public static Collector<CharSequence, ?, String> joining(CharSequence between) {
        return Collectors.collectingAndThen(toList(), parts -> join(between, parts));
    }

    /** The JDK's would find the constants of an earlier call. */
    public static Enum<?> constant(Enum<?>[] constants, String name) {
        Meter.current().weigh(constants);
        return Stream.of(constants)
                .filter(constant -> constant.name().equals(name))
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
    }
}

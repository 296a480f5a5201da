package glassroom.trace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Named values in the order they were given: the variables at a step, or the fields of a result. */
public final class Values {
    public static final Values NONE = new Values(Map.of());

    private final Map<String, @Nullable Object> byName;

    Values(Map<String, @Nullable Object> byName) {
        this.byName = Collections.unmodifiableMap(byName);
    }

    public static Values of(String name, @Nullable Object value) {
        return NONE.and(name, value);
    }

    public Values and(String name, @Nullable Object value) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(byName);
        more.put(name, value);
        return new Values(more);
    }

    public Values and(Values others) {
        Map<String, @Nullable Object> more = new LinkedHashMap<>(byName);
        more.putAll(others.byName);
        return new Values(more);
    }

    public boolean has(String name) {
        return byName.containsKey(name);
    }

    public <T> T get(String name, Class<T> type) {
        return type.cast(
                Objects.requireNonNull(byName.get(name), () -> "No value " + name + " among " + byName.keySet()));
    }

    public double number(String name) {
        return get(name, Number.class).doubleValue();
    }

    public boolean flag(String name) {
        return get(name, Boolean.class);
    }

    public Map<String, @Nullable Object> asMap() {
        return byName;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values values && byName.equals(values.byName);
    }

    @Override
    public int hashCode() {
        return byName.hashCode();
    }

    @Override
    public String toString() {
        return byName.toString();
    }
}

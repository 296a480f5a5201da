package glassroom.guard.runtime;

import glassroom.math.Cell;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code hashCode} and {@code toString} for a learner's code. The JDK's give away an object's address, which differs from
 * run to run, and go down nested collections for any length of time.
 */
public final class ValueMethods {
    /** Cells a row apart collide under the usual 31. */
    private static final int FACTOR = 0x9E3779B1;

    private static final ClassValue<Boolean> HAS_OWN_HASH = declaring("hashCode");
    private static final ClassValue<Boolean> HAS_OWN_TEXT = declaring("toString");

    private ValueMethods() {}

    @Replaces({Object.class, Objects.class})
    public static int hashCode(@Nullable Object value) {
        return hash(value, Meter.current());
    }

    @Replaces(Objects.class)
    public static int hash(@Nullable Object... values) {
        return hashCode(Arrays.asList(values));
    }

    static int hash(@Nullable Object value, Meter meter) {
        meter.charge(Meter.OPERATION / 2);
        if (value instanceof Cell cell) {
            return cell.x() * FACTOR + cell.y();
        } else if (value == null) {
            return 0;
        } else if (isPlain(value) || HAS_OWN_HASH.get(value.getClass())) {
            return value.hashCode();
        } else if (value instanceof Enum<?> constant) {
            return constant.name().hashCode();
        } else if (value instanceof List<?> items) {
            return hashOfAll(items, FACTOR, meter);
        } else if (value instanceof Set<?> items) {
            return hashOfAll(items, 1, meter);
        } else if (value instanceof Map<?, ?> map) {
            return hash(map.entrySet(), meter);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return hash(entry.getKey(), meter) * FACTOR + hash(entry.getValue(), meter);
        } else if (value instanceof Optional<?> optional) {
            return hash(optional.orElse(null), meter);
        }
        return inheritedHashCode(value);
    }

    /** That of a record that has none written, or of an object that has none of its own. */
    public static int inheritedHashCode(Object value) {
        Meter meter = Meter.current();
        if (!(value instanceof Record)) {
            return meter.identity(value);
        }
        int hash = 0;
        for (Field field : InstanceFields.of(value.getClass())) {
            hash = hash * FACTOR + hash(InstanceFields.read(field, value), meter);
        }
        return hash;
    }

    @Replaces({Object.class, Objects.class})
    public static String toString(@Nullable Object value) {
        Meter meter = Meter.current();
        meter.charge(4L * Meter.OPERATION);
        if (value == null || isPlain(value) || value instanceof CharSequence || HAS_OWN_TEXT.get(value.getClass())) {
            return String.valueOf(value);
        } else if (value instanceof Collection<?> items) {
            return joined(items.stream(), ", ", "[", "]");
        } else if (value instanceof Map<?, ?> map) {
            return joined(map.entrySet().stream(), ", ", "{", "}");
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return joined(Stream.of(entry.getKey(), entry.getValue()), "=", "", "");
        }
        return inheritedToString(value);
    }

    public static String inheritedToString(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (!(value instanceof Record)) {
            return "@" + Meter.current().identity(value);
        }
        Stream<String> parts = InstanceFields.of(value.getClass()).stream()
                .map(field -> field.getName() + "=" + toString(InstanceFields.read(field, value)));
        return joined(parts, ", ", value.getClass().getSimpleName() + "[", "]");
    }

    static String joined(Stream<?> items, CharSequence between, String before, String after) {
        StringBuilder text = new StringBuilder(before);
        for (Iterator<?> each = items.iterator(); each.hasNext(); ) {
            text.append(toString(each.next())).append(each.hasNext() ? between : "");
            Meter.current().requireShort(text.length());
        }
        return text.append(after).toString();
    }

    private static int hashOfAll(Collection<?> items, int factor, Meter meter) {
        int hash = 1;
        for (Object item : items) {
            hash = hash * factor + hash(item, meter);
        }
        return hash;
    }

    private static boolean isPlain(Object value) {
        return value instanceof Number
                || value instanceof String
                || value instanceof Boolean
                || value instanceof Character;
    }

    /** Whether a class has the method from a learner, whose classes alone are in no package. */
    private static ClassValue<Boolean> declaring(String method) {
        return new ClassValue<>() {
            @Override
            protected Boolean computeValue(Class<?> type) {
                try {
                    return type.getMethod(method)
                            .getDeclaringClass()
                            .getPackageName()
                            .isEmpty();
                } catch (NoSuchMethodException cannotBe) {
                    throw new IllegalStateException(cannotBe);
                }
            }
        };
    }
}

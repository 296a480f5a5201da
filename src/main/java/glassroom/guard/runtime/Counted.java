package glassroom.guard.runtime;

import glassroom.guard.runtime.LimitReached.Limit;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes whatever the JDK or our own code hands to a learner's code count the work that is done with it. */
public final class Counted {
    private Counted() {}

    /** Rewritten code passes each result that may hold much, or do much, through here. */
    public static @Nullable Object result(@Nullable Object value, Meter meter) {
        if (value instanceof List<?> list) {
            return CountedList.viewOf(list);
        } else if (value instanceof CharSequence text) {
            meter.requireShort(text.length());
            meter.charge(text.length() / Long.BYTES);
        } else if (value instanceof Comparator<?> order) {
            return order(order);
        } else if (value instanceof Stream<?> stream) {
            // Unlike peek, a filter hides the size, for which a stream would take its memory all at once.
            return stream.filter(item -> passes(meter));
        } else if (value instanceof IntStream stream) {
            return stream.filter(item -> passes(meter));
        } else if (value instanceof LongStream stream) {
            return stream.filter(item -> passes(meter));
        } else if (value instanceof DoubleStream stream) {
            return stream.filter(item -> passes(meter));
        } else if (value instanceof Optional<?> optional && optional.orElse(null) instanceof Optional) {
            // Nothing would count the way down such a nest.
            throw new LimitReached(Limit.DEPTH);
        } else if (value != null && value.getClass().isArray()) {
            meter.allocate(java.lang.reflect.Array.getLength(value), Integer.BYTES);
        }
        return value;
    }

    /** A list in one of an exercise's types may be part of a game's state. One that is counted is the learner's own. */
    public static @Nullable Object readOnly(@Nullable Object value) {
        return value instanceof List<?> list && !(value instanceof CountedList)
                ? Collections.unmodifiableList(list)
                : value;
    }

    /** @param order null for the natural one */
    @SuppressWarnings("unchecked") // As in the JDK, an item that is not comparable fails when it is compared.
    static <E> Comparator<E> order(@Nullable Comparator<? super E> order) {
        Meter meter = Meter.current();
        return (one, other) -> {
            meter.charge(Meter.OPERATION);
            return order == null ? ((Comparable<E>) one).compareTo(other) : order.compare(one, other);
        };
    }

    static <E> Iterator<E> iterator(Iterator<E> items) {
        Meter meter = Meter.current();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public E next() {
                meter.charge(Meter.OPERATION);
                return items.next();
            }

            @Override
            public void remove() {
                items.remove();
            }
        };
    }

    private static boolean passes(Meter meter) {
        meter.charge(Meter.OPERATION);
        return true;
    }
}

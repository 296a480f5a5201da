package glassroom.guard.runtime;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Stands in for {@code ArrayList}, and wraps any list that a learner's code is given. All that the JDK does with a list
 * comes down to these few methods, so all of it is counted.
 */
public class CountedList<E> extends AbstractList<E> implements RandomAccess {
    private static final int MOVES_PER_UNIT = 8;

    private final Meter meter = Meter.current();
    private final List<E> items;

    public CountedList() {
        items = new ArrayList<>();
    }

    public CountedList(int capacity) {
        this();
    }

    public CountedList(Collection<? extends E> from) {
        items = new ArrayList<>(from);
        meter.allocate(items.size(), Long.BYTES);
    }

    private CountedList(Supplier<List<E>> backing) {
        items = backing.get();
    }

    /** The same list, which is counted from now on. */
    public static <E> List<E> viewOf(List<E> list) {
        return list instanceof CountedList ? list : new CountedList<>(() -> list);
    }

    @Override
    public int size() {
        meter.charge(1);
        return items.size();
    }

    @Override
    public E get(int index) {
        meter.charge(Meter.OPERATION);
        return items.get(index);
    }

    @Override
    public E set(int index, E item) {
        meter.charge(Meter.OPERATION);
        return items.set(index, item);
    }

    @Override
    public void add(int index, E item) {
        meter.allocate(1, Long.BYTES);
        shift(index);
        items.add(index, item);
    }

    @Override
    public E remove(int index) {
        shift(index);
        return items.remove(index);
    }

    @Override
    public void clear() {
        shift(0);
        items.clear();
    }

    /** Takes a copy first, because a list may be added to itself. */
    @Override
    public boolean addAll(Collection<? extends E> more) {
        return super.addAll(new ArrayList<>(more));
    }

    @Override
    public boolean removeIf(Predicate<? super E> unwanted) {
        List<E> kept = stream().filter(unwanted.negate()).toList();
        boolean changes = kept.size() < size();
        if (changes) {
            clear();
            addAll(kept);
        }
        return changes;
    }

    private void shift(int from) {
        modCount++;
        meter.charge(Meter.OPERATION + Math.max(0, items.size() - Math.max(0, from)) / MOVES_PER_UNIT);
    }
}

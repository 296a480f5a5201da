package glassroom.guard.runtime;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/** Stands in for {@code HashSet}, and keeps its items in the order in which they came. */
public final class CountedSet<E> extends AbstractSet<E> {
    private final Map<E, Boolean> items = new CountedMap<>();

    public CountedSet() {}

    public CountedSet(int capacity) {}

    public CountedSet(Collection<? extends E> from) {
        addAll(from);
    }

    @Override
    public boolean add(E item) {
        return items.put(item, true) == null;
    }

    @Override
    public boolean contains(Object item) {
        return items.containsKey(item);
    }

    @Override
    public boolean remove(Object item) {
        return items.remove(item) != null;
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public Iterator<E> iterator() {
        return items.keySet().iterator();
    }
}

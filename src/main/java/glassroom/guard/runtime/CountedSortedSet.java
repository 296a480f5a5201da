package glassroom.guard.runtime;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code TreeSet}. */
public final class CountedSortedSet<E> extends AbstractSet<E> {
    private static final int NODE_BYTES = 40;

    private final Meter meter = Meter.current();
    private final TreeSet<E> tree;

    public CountedSortedSet() {
        this((Comparator<? super E>) null);
    }

    public CountedSortedSet(@Nullable Comparator<? super E> order) {
        tree = new TreeSet<>(Counted.order(order));
    }

    public CountedSortedSet(Collection<? extends E> from) {
        this();
        addAll(from);
    }

    @Override
    public boolean add(E item) {
        meter.allocate(1, NODE_BYTES);
        return tree.add(item);
    }

    @Override
    public boolean contains(Object item) {
        return tree.contains(item);
    }

    @Override
    public boolean remove(Object item) {
        return tree.remove(item);
    }

    @Override
    public int size() {
        return tree.size();
    }

    @Override
    public Iterator<E> iterator() {
        return Counted.iterator(tree.iterator());
    }

    public E first() {
        return tree.first();
    }

    public E last() {
        return tree.last();
    }

    public @Nullable E pollFirst() {
        return tree.pollFirst();
    }

    public @Nullable E pollLast() {
        return tree.pollLast();
    }
}

package glassroom.guard.runtime;

import java.util.AbstractQueue;
import java.util.Comparator;
import java.util.Iterator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code PriorityQueue}. */
public final class CountedHeap<E> extends AbstractQueue<E> {
    private final Meter meter = Meter.current();
    private final PriorityQueue<E> heap;

    public CountedHeap() {
        this((Comparator<? super E>) null);
    }

    public CountedHeap(int capacity) {
        this();
    }

    public CountedHeap(@Nullable Comparator<? super E> order) {
        heap = new PriorityQueue<>(Counted.order(order));
    }

    public CountedHeap(int capacity, @Nullable Comparator<? super E> order) {
        this(order);
    }

    @Override
    public boolean offer(E item) {
        meter.allocate(1, Long.BYTES);
        return heap.offer(item);
    }

    @Override
    public @Nullable E poll() {
        return heap.poll();
    }

    @Override
    public @Nullable E peek() {
        return heap.peek();
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public Iterator<E> iterator() {
        return Counted.iterator(heap.iterator());
    }
}

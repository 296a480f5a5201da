package glassroom.guard.runtime;

import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code ArrayDeque} and {@code LinkedList}. */
public final class CountedDeque<E> extends CountedList<E> implements Deque<E> {
    public CountedDeque() {}

    public CountedDeque(int capacity) {}

    public CountedDeque(Collection<? extends E> from) {
        super(from);
    }

    @Override
    public void addFirst(E item) {
        add(0, item);
    }

    @Override
    public void addLast(E item) {
        add(item);
    }

    @Override
    public boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    @Override
    public boolean offerLast(E item) {
        return add(item);
    }

    @Override
    public E removeFirst() {
        return remove(existing(0));
    }

    @Override
    public E removeLast() {
        return remove(existing(size() - 1));
    }

    @Override
    public @Nullable E pollFirst() {
        return isEmpty() ? null : removeFirst();
    }

    @Override
    public @Nullable E pollLast() {
        return isEmpty() ? null : removeLast();
    }

    @Override
    public E getFirst() {
        return get(existing(0));
    }

    @Override
    public E getLast() {
        return get(existing(size() - 1));
    }

    @Override
    public @Nullable E peekFirst() {
        return isEmpty() ? null : getFirst();
    }

    @Override
    public @Nullable E peekLast() {
        return isEmpty() ? null : getLast();
    }

    @Override
    public boolean offer(E item) {
        return add(item);
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public @Nullable E poll() {
        return pollFirst();
    }

    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public @Nullable E peek() {
        return peekFirst();
    }

    @Override
    public void push(E item) {
        addFirst(item);
    }

    @Override
    public E pop() {
        return removeFirst();
    }

    @Override
    public boolean removeFirstOccurrence(Object item) {
        return remove(item);
    }

    @Override
    public boolean removeLastOccurrence(Object item) {
        int index = lastIndexOf(item);
        if (index >= 0) {
            remove(index);
        }
        return index >= 0;
    }

    @Override
    public Iterator<E> descendingIterator() {
        List<E> reversed = new CountedList<>(this);
        Collections.reverse(reversed);
        return reversed.iterator();
    }

    private int existing(int index) {
        if (isEmpty()) {
            throw new NoSuchElementException();
        }
        return index;
    }
}

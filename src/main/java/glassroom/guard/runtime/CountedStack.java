package glassroom.guard.runtime;

import java.util.EmptyStackException;

/** Stands in for {@code Stack}. */
public final class CountedStack<E> extends CountedList<E> {
    public E push(E item) {
        add(item);
        return item;
    }

    public E pop() {
        return remove(top());
    }

    public E peek() {
        return get(top());
    }

    public boolean empty() {
        return isEmpty();
    }

    private int top() {
        if (isEmpty()) {
            throw new EmptyStackException();
        }
        return size() - 1;
    }
}

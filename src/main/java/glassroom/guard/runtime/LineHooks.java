package glassroom.guard.runtime;

import org.jspecify.annotations.Nullable;

/** What the stepper's variant of a learner's code reports as it runs. */
public interface LineHooks {
    LineHooks NONE = new LineHooks() {};

    /** The method of this number in its program begins. Its parameters follow, and then {@link #begun}. */
    default void entered(int method) {}

    default void begun() {}

    default void stored(@Nullable Object value, String variable) {}

    /** Instructions of a line begin, to which a loop may have come round. */
    default void reached(int line, boolean loops) {}

    /** The method at this depth has caught an exception. */
    default void caught(int depth) {}

    default void returned(@Nullable Object value) {}

    default void read(Object array, int index) {}
}

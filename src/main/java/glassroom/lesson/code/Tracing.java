package glassroom.lesson.code;

import glassroom.math.Cell;
import java.util.function.Supplier;

/** What an exercise can tell the stepper while it asks a learner's code. */
public interface Tracing {
    /** For a run that nobody steps through. */
    Tracing NONE = new Tracing() {};

    /** Makes a call that gives no steps. */
    default <T> T muted(Supplier<T> call) {
        return call.get();
    }

    /** Counts a cell as touched. One that the code puts into a variable counts by itself. */
    default void touch(Cell cell) {}

    /** Counts a cell as touched, and as one that the code looks round from. */
    default void expand(Cell cell) {}

    /** Counts a cell as touched whenever the code reads {@code table[y][x]}. */
    default void watch(int[][] table) {}
}

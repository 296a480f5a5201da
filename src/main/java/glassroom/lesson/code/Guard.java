package glassroom.lesson.code;

import glassroom.math.Cell;
import glassroom.trace.Step;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles a learner's code, and runs it where it can do no harm. The platform provides it, as a service. */
public interface Guard {
    Guard PROVIDED = ServiceLoader.load(Guard.class).iterator().next();

    /** The longest source, in characters. */
    int LONGEST_SOURCE = 20_000;

    /** May take a second or two. Any thread may call it. */
    LoadedCode load(Exercise<?, ?, ?> exercise, String source);

    /** Gets the compiler ready, so that the first real compile is quick. It takes as long as that would have. */
    void warmUp();

    /** What came of a source. Any number of threads may run it at once. */
    interface LoadedCode {
        /** Empty if it can run. */
        List<CodeError> errors();

        /** The lines at which a step can end. */
        Set<Integer> steppedLines();

        /** Lends the learner's methods to a function, whose result is empty if there was a fault. */
        <M, R> Outcome<Optional<R>> run(
                Class<M> methods, BiFunction<M, Tracing, R> use, Budget budget, @Nullable Listener listener);
    }

    /** Hears each step of a learner's code, while the code waits there. */
    interface Listener {
        /**
         * A line has run.
         *
         * @param mayBeLast whether the run can end with this step
         * @param step takes copies of the variables, which is slow and only works until this returns
         */
        void stepped(int line, boolean mayBeLast, Supplier<Step> step);

        /** A cell that belongs to the coming step. */
        default void touched(Cell cell) {}

        /** A touched cell that the code looks round from. */
        default void expanded(Cell cell) {}
    }

    /** What a listener throws to end a run early. It is an error, because a learner's code cannot catch those. */
    final class Enough extends Error {
        public Enough() {
            super(null, null, false, false);
        }
    }
}

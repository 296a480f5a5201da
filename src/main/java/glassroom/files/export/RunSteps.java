package glassroom.files.export;

import glassroom.lesson.Run;
import glassroom.lesson.Topic;
import glassroom.lesson.code.Budget;
import glassroom.lesson.code.Guard;
import glassroom.lesson.code.Program;
import glassroom.lesson.settings.Setup;
import glassroom.trace.Listing;
import glassroom.trace.Probe;
import glassroom.trace.Step;
import glassroom.trace.Values;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps of the code in use, one after another, for the command line and for a table. */
public final class RunSteps {
    /** Of a learner's steps, these first ones are listed, and then the last. Each is a copy of all their variables. */
    public static final int MOST_OWN_STEPS = 5_000;

    private RunSteps() {}

    /** What is said of a step, beside its values. */
    public static Values about(Topic<?, ?> topic, Listing listing, Step step) {
        int line = listing.span(step.label()).first();
        return Values.of("label", step.label())
                .and("line", line + 1)
                .and("code", listing.lines().get(line).text().strip())
                .and("text", topic.sentence(step));
    }

    /** Streams every step of our code, with its number from 1. */
    public static void ours(Topic<?, ?> topic, Setup setup, ObjLongConsumer<Step> sink) {
        long[] count = {0};
        topic.result(setup, Probe.reporting(setup.pitfalls(), step -> sink.accept(step, ++count[0])));
    }

    /** Streams the first steps of a learner's run, and then the one that has the number {@code last}. */
    public static void own(Program<?, ?> program, Setup setup, Run run, int last, ObjLongConsumer<Step> sink) {
        if (last > 1) {
            new Lead(Math.min(last - 1, MOST_OWN_STEPS), sink).stream(program, setup);
        }
        sink.accept(run.step(last - 1), last);
    }

    /** Whether {@link #own} leaves steps out before the one that has this number. */
    public static boolean skipsTo(long last) {
        return last > MOST_OWN_STEPS + 1;
    }

    /** Passes on the first steps, and then ends the run. */
    private static final class Lead implements Guard.Listener {
        private final int length;
        private final ObjLongConsumer<Step> sink;
        private int count;
        private @Nullable RuntimeException failure;

        Lead(int length, ObjLongConsumer<Step> sink) {
            this.length = length;
            this.sink = sink;
        }

        <I> void stream(Program<I, ?> program, Setup setup) {
            program.answer(program.topic().input(setup), new Budget(), this);
            if (failure != null) {
                throw failure;
            }
        }

        @Override
        public void stepped(int line, boolean mayBeLast, Supplier<Step> step) {
            if (count < length && failure == null) {
                try {
                    sink.accept(step.get(), ++count);
                } catch (RuntimeException ours) {
                    // The learner's code could catch a full disk or a cancellation, or be blamed for it.
                    failure = ours;
                }
            }
            if (count == length || failure != null) {
                throw new Guard.Enough();
            }
        }
    }
}

package glassroom.guard.runtime;

import glassroom.guard.runtime.LimitReached.Limit;
import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the work, the depth and the memory of one run of a learner's code, on the thread that makes it. */
public final class Meter implements AutoCloseable {
    public static final int MOST_DEPTH = 1_000;
    public static final int MOST_MEGABYTES = 32;
    public static final int LONGEST_TEXT = 1_000;

    /** What one simple operation of a collection, or one call of the JDK, costs. */
    public static final int OPERATION = 12;

    /** Making an exception walks the whole stack. */
    public static final int EXCEPTION = 5_000;

    private static final ThreadLocal<Meter> CURRENT = new ThreadLocal<>();
    private static final int BYTES_PER_UNIT = 4;

    private final IdentityHashMap<Object, Integer> identities = new IdentityHashMap<>(4);
    private final StaticFields statics;
    private final LineHooks hooks;
    private long left;
    private long bytesLeft = (long) MOST_MEGABYTES << 20;
    private int depth;
    private int line;

    /** Meters this thread until it is closed. */
    public Meter(long units, StaticFields statics, LineHooks hooks) {
        left = units;
        this.statics = statics;
        this.hooks = hooks;
        CURRENT.set(this);
    }

    public static Meter current() {
        return Objects.requireNonNull(CURRENT.get(), "A learner's code ran outside the guard");
    }

    @Override
    public void close() {
        CURRENT.remove();
    }

    public long left() {
        return left;
    }

    public int depth() {
        return depth;
    }

    public int line() {
        return line;
    }

    public StaticFields statics() {
        return statics;
    }

    public LineHooks hooks() {
        return hooks;
    }

    /** A method begins. Returns its depth. */
    public int enter() {
        if (depth == MOST_DEPTH) {
            throw new LimitReached(Limit.DEPTH);
        }
        return ++depth;
    }

    /** The method at a depth returns to a line of its caller. */
    public void leave(int from, int callersLine) {
        depth = from - 1;
        line = callersLine;
    }

    /** The method at a depth has caught an exception, which may have come from deeper down. */
    public void caught(int at) {
        depth = at;
        charge(EXCEPTION);
    }

    /** Instructions that run straight through are about to begin, at a line. */
    public void run(int at, int instructions) {
        line = at;
        charge(instructions);
    }

    public void charge(long units) {
        left -= units;
        if (left < 0) {
            throw new LimitReached(Limit.WORK);
        }
    }

    /** Comes before the memory is taken. A negative count is left for the JDK to complain of. */
    public void allocate(int count, int bytesEach) {
        allocate((long) Math.max(0, count) * bytesEach);
    }

    /** The same for an array of arrays, of which any may be empty. */
    public void allocate(int[] dimensions, int bytesEach) {
        long arrays = 1;
        for (int index = 0; index < dimensions.length; index++) {
            arrays *= Math.max(0, dimensions[index]);
            allocate(arrays * (index == dimensions.length - 1 ? bytesEach : 24));
        }
    }

    private void allocate(long bytes) {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw new LimitReached(Limit.MEMORY);
        }
        charge(bytes / BYTES_PER_UNIT);
    }

    /** Charges for work of the JDK on an array or a text, at the rate of sorting the one or searching the other. */
    public void weigh(@Nullable Object value) {
        if (value instanceof CharSequence text) {
            requireShort(text.length());
            charge(text.length() + (long) text.length() * text.length() / 16);
        } else if (value != null && value.getClass().isArray()) {
            int length = Array.getLength(value);
            charge((long) length * (Integer.SIZE - Integer.numberOfLeadingZeros(length)) / 2);
        }
    }

    public void requireShort(long characters) {
        if (characters > LONGEST_TEXT) {
            throw new LimitReached(Limit.TEXT);
        }
    }

    /** Takes the place of an object's address, which differs from run to run. */
    int identity(Object value) {
        charge(4 * OPERATION);
        return identities.computeIfAbsent(value, fresh -> identities.size());
    }

    /** Does something of our own with the learner's values, which costs them nothing. */
    public <T> T free(Supplier<T> work) {
        long before = left;
        left = Long.MAX_VALUE;
        try {
            return work.get();
        } finally {
            left = before;
        }
    }
}

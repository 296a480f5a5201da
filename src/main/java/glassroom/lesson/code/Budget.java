package glassroom.lesson.code;

/**
 * The work that a learner's code may still do, in about one unit for each instruction. It is counted and never timed, so
 * that code stops at the same point on a slow machine as on a fast one. One thread uses it at a time.
 */
public final class Budget {
    /** For all the calls in one tick of a game, or for one run of a diagram. */
    public static final long UNITS = 30_000_000;

    private long left = UNITS;

    public long left() {
        return left;
    }

    public long spent() {
        return UNITS - left;
    }

    public void leave(long units) {
        left = Math.max(0, units);
    }
}

package glassroom.guard.runtime;

/** Stops a learner's code. It is an error, because that code may catch only exceptions. */
public final class LimitReached extends Error {
    /** Which limit it is. */
    public enum Limit {
        WORK,
        DEPTH,
        MEMORY,
        TEXT
    }

    private final Limit limit;

    LimitReached(Limit limit) {
        super(null, null, false, false);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}

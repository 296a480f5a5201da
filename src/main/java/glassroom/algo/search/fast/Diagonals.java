package glassroom.algo.search.fast;

/** When a diagonal step is allowed, by the two cells beside it. */
public enum Diagonals {
    NEVER,
    ALWAYS,
    ONE_FREE,
    BOTH_FREE;

    boolean allows(boolean oneSideFree, boolean otherSideFree) {
        return switch (this) {
            case NEVER -> false;
            case ALWAYS -> true;
            case ONE_FREE -> oneSideFree || otherSideFree;
            case BOTH_FREE -> oneSideFree && otherSideFree;
        };
    }
}

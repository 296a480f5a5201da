package glassroom.algo.search.fast;

/** When a diagonal step is allowed, by the two cells beside it. */
public enum Diagonals {
    NEVER,
    ALWAYS,
    ONE_FREE,
    BOTH_FREE;

    /** Whether a step may be taken, given the set of directions in which a free cell lies. */
    boolean allows(Direction way, int free) {
        return way.isIn(free)
                && (!way.isDiagonal()
                        || allows(way.horizontal().isIn(free), way.vertical().isIn(free)));
    }

    boolean allows(boolean oneSideFree, boolean otherSideFree) {
        return switch (this) {
            case NEVER -> false;
            case ALWAYS -> true;
            case ONE_FREE -> oneSideFree || otherSideFree;
            case BOTH_FREE -> oneSideFree && otherSideFree;
        };
    }
}

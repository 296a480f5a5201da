package glassroom.algo.search.fast;

/** What a search gives when there is no way to the goal. */
public enum Unreachable {
    NO_PATH,
    /** The path to the cell that comes nearest to it. */
    PARTIAL
}

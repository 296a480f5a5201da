package glassroom.chapters.room.path;

/** What a panel has in view, until the user pans or zooms. */
public enum SearchZoom {
    /** The whole search. While a short one runs, only both ends and what it has reached. */
    AUTO,
    MAP,
    SEARCH,
    CELL
}

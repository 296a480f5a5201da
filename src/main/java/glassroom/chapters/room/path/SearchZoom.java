package glassroom.chapters.room.path;

/** What a panel has in view, until the user pans or zooms. */
public enum SearchZoom {
    /** The whole search, or a part that is near enough to read while a small one runs. */
    AUTO,
    MAP,
    SEARCH,
    CELL
}

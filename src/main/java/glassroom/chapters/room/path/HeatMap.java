package glassroom.chapters.room.path;

/** The score that shades the cells. */
public enum HeatMap {
    OFF,
    G,
    H,
    F
}

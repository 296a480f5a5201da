package glassroom.ui.controls;

/** The three ways in which the window is laid out. Each has the same controls. */
public enum Arrangement {
    /** The game beside the diagram. */
    PLAY,
    /** The diagram beside its code or another of its pages, with the game in an inset. */
    STUDY,
    /** One picture on the whole screen, with its caption. */
    PRESENT
}

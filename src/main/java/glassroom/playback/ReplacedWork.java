package glassroom.playback;

/**
 * Something of the user's that an edit took the place of.
 *
 * @param unseen whether it was out of sight, so that the user may not know
 */
public record ReplacedWork(Kind kind, Snapshot snapshot, boolean unseen) {
    /** How much of the snapshot is the work. */
    public enum Kind {
        /** Its first topic state. */
        DIAGRAM,
        /** The game, with a map or settings that the user made. */
        GAME,
        /** The game, of which nothing was replaced but moves. */
        PLAY,
        /** Its one draft. */
        CODE,
        /** All of it. */
        SCENE
    }
}

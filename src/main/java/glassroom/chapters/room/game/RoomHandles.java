package glassroom.chapters.room.game;

/** The ids of the things in the room that can be dragged. */
public final class RoomHandles {
    public static final String PLAYER = "player";
    public static final String ENEMY = "enemy";

    /** Followed by the point's index. */
    public static final String PATROL_POINT = "patrol-";

    private RoomHandles() {}
}

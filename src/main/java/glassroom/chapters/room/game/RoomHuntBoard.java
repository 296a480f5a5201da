package glassroom.chapters.room.game;

import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;

/** A room in which every pitfall shows to someone who only walks about and watches. */
final class RoomHuntBoard {
    private static final int MUD = 9;

    /** No one can walk over the whole chase ring in one tick, unless it has no width. */
    private static final double ATTACK_AND_CHASE_PX = 120;

    /** A weight that is fixed for each frame is right at 60 Hz. */
    private static final int FRAME_RATE = 30;

    static final Setup SETUP = Setup.DEFAULTS
            .with(RoomSettings.SHOW_VELOCITIES, true)
            .with(RoomSettings.SHOW_RANGES, true)
            .with(RoomSettings.GRID, muddyPatrolPoints())
            .with(TurnSettings.FRAME_RATE, FRAME_RATE)
            .with(StatesSettings.ATTACK_RANGE, ATTACK_AND_CHASE_PX)
            .with(StatesSettings.CHASE_RANGE, ATTACK_AND_CHASE_PX);

    private RoomHuntBoard() {}

    /** Only a heavy goal tells a search that stops too soon from a sound one. */
    private static Grid muddyPatrolPoints() {
        Grid grid = RoomSettings.GRID.initial();
        for (Cell point : SpawnPoints.ROOM_PATROL) {
            grid = grid.with(point, MUD);
        }
        return grid;
    }
}

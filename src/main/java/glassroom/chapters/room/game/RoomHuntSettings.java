package glassroom.chapters.room.game;

import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;

/** Rooms in which each pitfall shows to someone who only walks about and watches. */
final class RoomHuntSettings {
    private static final int MUD = 9;

    /** The same in every hunt, so that they point to no bug. */
    private static final Setup INSTRUMENTS = Setup.DEFAULTS
            .with(RoomSettings.SHOW_VELOCITIES, true)
            .with(RoomSettings.SHOW_RANGES, true)
            .with(RoomSettings.GRID, muddyPatrolPoints());

    private RoomHuntSettings() {}

    static Setup of(Pitfall pitfall) {
        if (pitfall.equals(TurnSettings.FIXED_WEIGHT)) {
            return INSTRUMENTS.with(TurnSettings.FRAME_RATE, 30);
        } else if (pitfall.equals(StatesSettings.ATTACK_GAP)) {
            // No one can walk over the whole chase ring in one tick, unless it has no width.
            return INSTRUMENTS.with(StatesSettings.ATTACK_RANGE, 120.0).with(StatesSettings.CHASE_RANGE, 120.0);
        }
        return INSTRUMENTS;
    }

    /** Only a heavy goal tells a search that stops too soon from a sound one. */
    private static Grid muddyPatrolPoints() {
        Grid grid = RoomSettings.GRID.initial();
        for (Cell point : SpawnPoints.ROOM_PATROL) {
            grid = grid.with(point, MUD);
        }
        return grid;
    }
}

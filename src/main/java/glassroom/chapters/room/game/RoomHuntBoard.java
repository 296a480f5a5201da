package glassroom.chapters.room.game;

import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.smooth.SmoothSettings;
import glassroom.chapters.room.states.StatesSettings;
import glassroom.chapters.room.turn.TurnSettings;
import glassroom.lesson.HuntBoard;
import glassroom.lesson.settings.Pitfall;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;

/** Rooms in which the pitfalls show to someone who only walks about and watches. */
final class RoomHuntBoard {
    private static final int MUD = 9;

    /** No one can walk over the whole chase ring in one tick, unless it has no width. */
    private static final double ATTACK_AND_CHASE_PX = 120;

    /** A weight that is fixed for each frame is right at 60 Hz. */
    private static final int FRAME_RATE = 30;

    private static final Setup SETUP = Setup.DEFAULTS
            .with(RoomSettings.SHOW_VELOCITIES, true)
            .with(RoomSettings.SHOW_RANGES, true)
            .with(RoomSettings.GRID, muddyPatrolPoints())
            .with(TurnSettings.FRAME_RATE, FRAME_RATE)
            .with(StatesSettings.ATTACK_RANGE, ATTACK_AND_CHASE_PX)
            .with(StatesSettings.CHASE_RANGE, ATTACK_AND_CHASE_PX);

    private RoomHuntBoard() {}

    /** A thin ray shows only on straight paths, and those hide how a search's last step enters the mud. */
    static List<HuntBoard> boards(List<Pitfall> pitfalls) {
        return List.of(
                new HuntBoard(SETUP, without(SmoothSettings.THIN_RAY, pitfalls)),
                new HuntBoard(
                        SETUP.with(SmoothSettings.IN_GAME, true), without(PathSettings.STOP_ON_DISCOVERY, pitfalls)));
    }

    private static List<Pitfall> without(Pitfall unseen, List<Pitfall> pitfalls) {
        return pitfalls.stream().filter(pitfall -> !pitfall.equals(unseen)).toList();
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

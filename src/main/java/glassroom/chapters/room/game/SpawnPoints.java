package glassroom.chapters.room.game;

import static glassroom.chapters.room.game.RoomSettings.CELL_PX;

import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;

/** Where the actors start. On a map of another size they are spread over a room's worth of connected floor. */
record SpawnPoints(Vec player, Vec enemy, List<Cell> patrol) {
    static final List<Cell> ROOM_PATROL = List.of(new Cell(3, 3), new Cell(16, 3), new Cell(16, 12));
    private static final int ROOMFUL_OF_CELLS = 220;

    static SpawnPoints of(Setup setup) {
        RoomWalls walls = RoomSettings.walls(setup);
        boolean roomSized =
                walls.grid().bounds(1).equals(RoomSettings.GRID.initial().bounds(1));
        SpawnPoints usual = roomSized
                ? new SpawnPoints(RoomSettings.PLAYER.initial(), RoomSettings.ENEMY.initial(), ROOM_PATROL)
                : spread(setup, walls);
        return new SpawnPoints(
                walls.place(
                        setup.has(RoomSettings.PLAYER) ? setup.get(RoomSettings.PLAYER) : usual.player,
                        walls::slideSquare),
                walls.place(
                        setup.has(RoomSettings.ENEMY) ? setup.get(RoomSettings.ENEMY) : usual.enemy, walls::slideDisc),
                usual.patrol.stream()
                        .map(point -> walls.nearestFloor(point.centre(CELL_PX)))
                        .toList());
    }

    private static SpawnPoints spread(Setup setup, RoomWalls walls) {
        Cell home = setup.has(RoomSettings.ENEMY)
                ? Cell.at(setup.get(RoomSettings.ENEMY), CELL_PX)
                : PathTopic.TOPIC
                        .complete(Setup.DEFAULTS.with(PathSettings.GRID, walls.grid()))
                        .get(PathSettings.FROM);
        List<Cell> floor = walls.reachable(home, ROOMFUL_OF_CELLS);
        return new SpawnPoints(
                floor.get(floor.size() - 1).centre(CELL_PX),
                home.centre(CELL_PX),
                List.of(home, floor.get(floor.size() / 4), floor.get(floor.size() / 2)));
    }
}

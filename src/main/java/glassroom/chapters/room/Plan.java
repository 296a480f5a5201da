package glassroom.chapters.room;

import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.path.Route;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;

/**
 * A search that the enemy made, and how far along its route the enemy is.
 *
 * @param inputs the setup that the {@code path} topic was called with
 * @param next the index of the waypoint that it is making for
 */
public record Plan(Setup inputs, Route route, int next) {
    static Plan make(Vec from, Cell goal, Setup room) {
        Setup inputs = inputs(Cell.at(from, RoomSettings.CELL_PX), goal, room);
        // The first waypoint is the enemy's own cell: going to it would mean stepping back.
        return new Plan(inputs, Route.plan(inputs), 1);
    }

    private static Setup inputs(Cell from, Cell goal, Setup room) {
        return Setup.DEFAULTS
                .taking(PathSettings.SHARED, room)
                .takingPitfalls(PathTopic.TOPIC.pitfalls(), room)
                .with(PathSettings.GRID, room.get(RoomSettings.GRID))
                .with(PathSettings.FROM, from)
                .with(PathSettings.TO, goal);
    }

    Cell goal() {
        return inputs.get(PathSettings.TO);
    }

    /** Whether the walls and the search settings are still those that it was made with. */
    boolean suits(Setup room) {
        return inputs.equals(inputs(inputs.get(PathSettings.FROM), goal(), room));
    }

    List<Vec> ahead() {
        List<Vec> points = route.points();
        return points.subList(Math.min(next, points.size()), points.size());
    }

    boolean isWalked() {
        return route.found() && ahead().isEmpty();
    }

    Plan onward() {
        return new Plan(inputs, route, next + 1);
    }
}

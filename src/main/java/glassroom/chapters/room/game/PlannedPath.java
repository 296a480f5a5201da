package glassroom.chapters.room.game;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathTopic;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;

/**
 * A search that the enemy made, and how far along its path the enemy is.
 *
 * @param next the index of the waypoint that it is making for
 */
public record PlannedPath(Call<PathInput, SearchResult> search, PathOptions options, List<Vec> waypoints, int next) {
    static PlannedPath make(Vec from, Cell goal, RoomRules rules, Calls calls) {
        PathOptions options = rules.pathOptions();
        PathInput input = new PathInput(
                rules.walls().grid(),
                Cell.at(from, RoomSettings.CELL_PX),
                goal,
                options.rules(),
                options.anchor(),
                RoomSettings.CELL_PX);
        Call<PathInput, SearchResult> search = calls.show(calls.make(PathTopic.TOPIC, input));
        // The first waypoint is the enemy's own cell: going to it would mean stepping back.
        return new PlannedPath(search, options, input.waypoints(search.output()), 1);
    }

    Cell goal() {
        return search.input().to();
    }

    public boolean found() {
        return !waypoints.isEmpty();
    }

    /** Whether the walls and the search settings are still those that it was made with. */
    boolean suits(RoomRules rules) {
        return options.equals(rules.pathOptions())
                && search.input().grid().equals(rules.walls().grid());
    }

    /** The waypoints that are still to be reached. */
    public List<Vec> ahead() {
        return waypoints.subList(Math.min(next, waypoints.size()), waypoints.size());
    }

    boolean isWalked() {
        return found() && next >= waypoints.size();
    }

    PlannedPath onward() {
        return new PlannedPath(search, options, waypoints, next + 1);
    }
}

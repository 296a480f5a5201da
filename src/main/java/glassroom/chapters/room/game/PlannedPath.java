package glassroom.chapters.room.game;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.path.Verdict;
import glassroom.lesson.Call;
import glassroom.lesson.Calls;
import glassroom.lesson.code.Program;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;
import java.util.Optional;

/**
 * A search that the enemy made, and how far along its path the enemy is.
 *
 * @param code the learner's, if that made the search
 * @param ghost the waypoints of a cheapest path, if the learner's is not one
 * @param next the index of the waypoint that it is making for
 */
public record PlannedPath(
        Call<PathInput, SearchResult> search,
        PathOptions options,
        Optional<Program<PathInput, SearchResult>> code,
        List<Vec> waypoints,
        List<Vec> ghost,
        int next) {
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
        Optional<Program<PathInput, SearchResult>> code = calls.program(PathTopic.TOPIC);
        List<Vec> ghost = code.map(any -> Verdict.on(input, search.output()))
                .filter(verdict -> verdict.flaw().isPresent())
                .map(verdict -> input.waypoints(verdict.cheapest()))
                .orElse(List.of());
        // The first waypoint is the enemy's own cell: going to it would mean stepping back.
        return new PlannedPath(search, options, code, input.waypoints(search.output()), ghost, 1);
    }

    Cell goal() {
        return search.input().to();
    }

    public boolean found() {
        return !waypoints.isEmpty();
    }

    /** Whether the walls, the search settings and the code are still those that it was made with. */
    boolean suits(RoomRules rules, Calls calls) {
        return options.equals(rules.pathOptions())
                && code.equals(calls.program(PathTopic.TOPIC))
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
        return new PlannedPath(search, options, code, waypoints, ghost, next + 1);
    }
}

package glassroom.chapters.room.game;

import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathTopic;
import glassroom.chapters.room.path.Verdict;
import glassroom.chapters.room.smooth.SmoothTopic;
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
 * @param pulled how the search's path became these waypoints, if it was pulled straight
 * @param next the index of the waypoint that it is making for
 */
public record PlannedPath(
        Call<PathInput, SearchResult> search,
        PathOptions options,
        Optional<Program<PathInput, SearchResult>> code,
        List<Vec> waypoints,
        List<Vec> ghost,
        Optional<PulledPath> pulled,
        int next) {
    /** Longer than any step of a search. */
    private static final double SHORTCUT_PX = 1.5 * RoomSettings.CELL_PX;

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
        List<Vec> found = input.waypoints(search.output());
        Optional<PulledPath> pulled = options.smooths() && found.size() > 1
                ? Optional.of(PulledPath.make(from, found, rules, calls))
                : Optional.empty();
        List<Vec> waypoints = pulled.map(string -> string.call().output()).orElse(found);
        // The first waypoint is the enemy's own cell: going to it would mean stepping back.
        return new PlannedPath(search, options, code, waypoints, ghost, pulled, 1);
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
                && pulled.stream().allMatch(string -> string.code().equals(calls.program(SmoothTopic.TOPIC)))
                && search.input().grid().equals(rules.walls().grid());
    }

    /** The waypoints that are still to be reached. */
    public List<Vec> ahead() {
        return waypoints.subList(Math.min(next, waypoints.size()), waypoints.size());
    }

    /** Whether the line to the next waypoint skips some of the search's, and the goal's cell is not yet reached. */
    boolean isOnShortcut(Vec position) {
        return pulled.isPresent()
                && next < waypoints.size()
                && waypoints.get(next - 1).distanceTo(waypoints.get(next)) > SHORTCUT_PX
                && !Cell.at(position, RoomSettings.CELL_PX).equals(goal());
    }

    boolean isWalked() {
        return found() && next >= waypoints.size();
    }

    PlannedPath onward() {
        return new PlannedPath(search, options, code, waypoints, ghost, pulled, next + 1);
    }
}

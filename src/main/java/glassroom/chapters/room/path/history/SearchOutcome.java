package glassroom.chapters.room.path.history;

import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.SearchQuery;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.Searches;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How a search ended, and what there is to say about that.
 *
 * @param pitfalls those that were on
 * @param better the path that a pitfall or a setting has cost it, if there is one
 */
public record SearchOutcome(
        PathInput input, Set<String> pitfalls, SearchQuery query, SearchResult result, Optional<SearchResult> better) {
    private static final double ROUNDING = 1e-6;

    /** For a result of our own code. */
    public static SearchOutcome of(PathInput input, Set<String> pitfalls, SearchResult result) {
        return judged(input, pitfalls, result, !pitfalls.isEmpty());
    }

    /** For a result of our own code, under pitfalls that are not known. */
    public static SearchOutcome ofAny(PathInput input, SearchResult result) {
        return judged(input, Set.of(), result, true);
    }

    private static SearchOutcome judged(
            PathInput input, Set<String> pitfalls, SearchResult result, boolean mayBeWrong) {
        SearchQuery query = Searches.query(input);
        Optional<SearchResult> better = Optional.empty();
        if (mayBeWrong) {
            better = Optional.of(Searches.find(input, Probe.SILENT))
                    .filter(sound -> !sound.cells().equals(result.cells()));
        }
        if (better.isEmpty() && result.found() && !query.rules().findsCheapest()) {
            better = Optional.of(Searches.find(input.exact(), Probe.SILENT))
                    .filter(cheapest -> cheapest.found() && cheapest.cost() < result.cost() - ROUNDING);
        }
        return new SearchOutcome(input, pitfalls, query, result, better);
    }

    boolean wallsWiped() {
        return pitfalls.contains(WALLS_WIPED.id());
    }

    public Text summary() {
        Text ending = result.found()
                ? text("result.found", result.cost(), result.expanded(), result.expanded() == 1)
                : result.isPartial()
                        ? text(
                                "result.partial",
                                result.cells().get(result.cells().size() - 1),
                                result.cost())
                        : text("result.none", result.expanded(), result.expanded() == 1);
        long touching = waypointsOnWalls().limit(2).count();
        return loss().map(loss -> Text.formula("{0} {1}", ending, loss))
                .orElse(touching > 0 ? text("result.corners", touching == 1) : ending);
    }

    /** The corner waypoints that lie on a wall's edge, where a body that walks the path jams. */
    public Stream<Vec> waypointsOnWalls() {
        Grid grid = input.grid();
        List<Cell> cells = input.anchor() == Anchor.CORNER ? result.cells() : List.of();
        return cells.stream()
                .filter(cell -> Stream.of(cell.plus(-1, 0), cell.plus(0, -1), cell.plus(-1, -1))
                        .anyMatch(beside -> grid.contains(beside) && grid.isWall(beside)))
                .map(cell -> cell.corner(input.cellSize()));
    }

    /** The choices that do not apply, and what is done in their place. */
    public List<Text> misfits(Comparison comparison) {
        List<Text> notes =
                new ArrayList<>(comparison.leftOut(input.grid()).stream().toList());
        if (input.rules().algorithm() != query.rules().algorithm()) {
            notes.add(text(
                    input.isPartial()
                            ? "note.jumpPartial"
                            : query.terrain().isWeighted() ? "note.jumpWeights" : "note.jumpDiagonals"));
        }
        if (input.rules().ties() != query.rules().ties()) {
            notes.add(text("note.godot"));
        }
        if (input.isTight(input.from().x(), input.from().y())
                || input.isTight(input.to().x(), input.to().y())) {
            notes.add(text("note.tight", input.unit(), input.grid().isWall(input.from())));
        }
        return notes;
    }

    /** Why the path may not be the cheapest. */
    public Optional<Text> risk() {
        SearchRules rules = query.rules();
        boolean evenSteps =
                rules.diagonals() == Diagonals.NEVER && !query.terrain().isWeighted();
        if (rules.findsCheapest() || (rules.algorithm() == SearchKind.BFS && evenSteps)) {
            return Optional.empty();
        }
        return Optional.of(text(
                switch (rules.algorithm()) {
                    case BFS -> "note.bfs";
                    case GREEDY -> "note.greedy";
                    default -> "note.overestimates";
                }));
    }

    /** How the path falls short of the better one. */
    public Optional<Text> loss() {
        return better.filter(right -> result.found()).flatMap(right -> {
            double excess = result.cost() - right.cost();
            if (!right.found() || excess < (wallsWiped() ? ROUNDING : -ROUNDING)) {
                return Optional.of(text("loss.walls", right.found(), right.cost()));
            }
            return right.cost() == 0
                    ? Optional.empty()
                    : Optional.of(text(
                            "loss.cost",
                            ScoreText.excess(result.cost(), right.cost()),
                            100 * excess / right.cost(),
                            right.cost()));
        });
    }

    public Values fields(Comparison comparison) {
        List<Text> notes = Stream.of(misfits(comparison).stream(), risk().stream(), loss().stream())
                .flatMap(Function.identity())
                .toList();
        return input.fields(result, Names.of(query.rules().algorithm()), notes);
    }
}

package glassroom.chapters.room.path.history;

import static glassroom.chapters.room.path.PathSettings.ALGORITHM;
import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.HEURISTIC;
import static glassroom.chapters.room.path.PathSettings.TIES;
import static glassroom.chapters.room.path.PathSettings.TO;
import static glassroom.chapters.room.path.PathSettings.WALLS_WIPED;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.Diagonals;
import glassroom.algo.search.Query;
import glassroom.algo.search.SearchKind;
import glassroom.algo.search.SearchResult;
import glassroom.algo.search.SearchRules;
import glassroom.chapters.room.path.Comparison;
import glassroom.chapters.room.path.Route;
import glassroom.chapters.room.path.Searches;
import glassroom.lesson.settings.Setup;
import glassroom.math.Grid;
import glassroom.text.Names;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a search ended, and what there is to say about that.
 *
 * @param better the path that a pitfall or a setting has cost it, if there is one
 */
public record Outcome(Setup setup, Query query, SearchResult trail, Optional<SearchResult> better) {
    private static final double ROUNDING = 1e-6;

    public static Outcome of(Setup setup, SearchResult trail) {
        Query query = Searches.query(setup);
        Optional<SearchResult> better = Optional.empty();
        if (!setup.pitfalls().isEmpty()) {
            better = Optional.of(Searches.find(setup.withoutPitfalls(), Probe.SILENT))
                    .filter(sound -> !sound.cells().equals(trail.cells()));
        }
        if (better.isEmpty() && trail.found() && !query.rules().findsCheapest()) {
            Setup exact = setup.taking(List.of(ALGORITHM, HEURISTIC, TIES), Setup.DEFAULTS);
            better = Optional.of(Searches.find(exact.withoutPitfalls(), Probe.SILENT))
                    .filter(cheapest -> cheapest.found() && cheapest.cost() < trail.cost() - ROUNDING);
        }
        return new Outcome(setup, query, trail, better);
    }

    public Text summary() {
        Text result = trail.found()
                ? text("result.found", trail.cost(), trail.expanded(), trail.expanded() == 1)
                : text("result.none", trail.expanded(), trail.expanded() == 1);
        return loss().map(loss -> Text.formula("{0} {1}", result, loss)).orElse(result);
    }

    /** The choices that do not apply, and what is done in their place. */
    public List<Text> misfits() {
        List<Text> notes = new ArrayList<>(Comparison.leftOut(setup).stream().toList());
        if (setup.get(ALGORITHM) != query.rules().algorithm()) {
            notes.add(text(query.terrain().isWeighted() ? "note.jumpWeights" : "note.jumpDiagonals"));
        }
        if (setup.get(TIES) != query.rules().ties()) {
            notes.add(text("note.godot"));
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
        return better.map(right -> {
            double excess = trail.cost() - right.cost();
            if (setup.isOn(WALLS_WIPED) && (excess < ROUNDING || !right.found())) {
                return text("loss.walls", right.found(), right.cost());
            }
            return text("loss.cost", excess, 100 * excess / right.cost(), right.cost());
        });
    }

    public Values fields() {
        Grid grid = setup.get(GRID);
        long walls = IntStream.range(0, query.terrain().size())
                .filter(query.terrain()::isWall)
                .count();
        List<Text> notes = Stream.of(misfits().stream(), risk().stream(), loss().stream())
                .flatMap(Function.identity())
                .toList();
        return Values.of("found", trail.found())
                .and("cost", trail.found() ? Double.valueOf(trail.cost()) : null)
                .and("cells", trail.cells())
                .and("points", Route.along(trail, setup).points())
                .and("expanded", trail.expanded())
                .and("size", List.of(grid.width(), grid.height()))
                .and("walls", (int) walls)
                .and("from", setup.get(FROM))
                .and("to", setup.get(TO))
                .and("algorithm", Names.of(query.rules().algorithm()))
                .and("notes", notes);
    }
}

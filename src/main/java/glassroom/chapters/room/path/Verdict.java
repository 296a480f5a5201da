package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchResult;
import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.PathMap;
import glassroom.algo.search.fast.PathMaps;
import glassroom.lesson.Calls;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.text.Text;
import glassroom.trace.Values;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A path that any code gave, beside a cheapest one. Any route is right that can be walked and costs no more. */
public record Verdict(PathInput input, SearchResult answer, SearchResult cheapest) {
    private static final double ROUNDING = 1e-6;

    public static Verdict on(PathInput input, SearchResult answer) {
        return new Verdict(input, answer, Calls.reference(PathTopic.TOPIC, input.exact()));
    }

    /** The most cells of a learner's path that are looked at. A game keeps many paths, so they must stay small. */
    static int mostCells(Grid grid) {
        return Numbers.clamp(grid.width() * grid.height(), 1_000, 200_000);
    }

    /** The first thing that is wrong with the answer. */
    public Optional<Text> flaw() {
        List<Cell> cells = answer.cells();
        if (cells.isEmpty()) {
            return cheapest.found() ? Optional.of(text("flaw.missed", cheapest.cost())) : Optional.empty();
        }
        Cell first = cells.get(0);
        Cell last = cells.get(cells.size() - 1);
        if (cells.size() > mostCells(input.grid())) {
            return Optional.of(text("flaw.long", mostCells(input.grid())));
        } else if (!first.equals(input.from())) {
            boolean backwards = first.equals(input.to()) && last.equals(input.from());
            return Optional.of(backwards ? text("flaw.backwards") : text("flaw.start", first, input.from()));
        }
        OptionalInt barred = barredSteps().findFirst();
        if (barred.isPresent()) {
            return Optional.of(whyBarred(barred.getAsInt()));
        } else if (!last.equals(input.to())) {
            return Optional.of(text("flaw.goal", last, input.to()));
        }
        return answer.cost() > cheapest.cost() + ROUNDING
                ? Optional.of(text("flaw.cost", answer.cost(), cheapest.cost()))
                : Optional.empty();
    }

    /** A cheapest path, where the answer is not one. Otherwise empty. */
    public List<Cell> ghost() {
        return flaw().isPresent() ? cheapest.cells() : List.of();
    }

    /** The indices of the answer's cells that cannot be entered from the one before, or stood on at the start. */
    public IntStream barredSteps() {
        List<Cell> cells = answer.cells();
        PathMap map = PathMaps.of(input.grid(), input.rules().diagonals());
        return IntStream.range(0, cells.size())
                .filter(i -> i == 0
                        ? map.isWall(cells.get(0))
                        : Double.isInfinite(map.cost(cells.get(i - 1), cells.get(i))));
    }

    private Text whyBarred(int index) {
        Cell cell = answer.cells().get(index);
        if (!input.grid().contains(cell)) {
            return text("flaw.outside", cell);
        } else if (input.grid().isWall(cell)) {
            return text("flaw.wall", cell);
        }
        Cell before = answer.cells().get(index - 1);
        return switch (Math.max(Math.abs(cell.x() - before.x()), Math.abs(cell.y() - before.y()))) {
            case 0 -> text("flaw.twice", cell);
            case 1 -> text("flaw.diagonal", before, cell, input.rules().diagonals() == Diagonals.NEVER);
            default -> text("flaw.jump", before, cell);
        };
    }

    public Text summary() {
        return flaw().orElseGet(() -> answer.found() ? text("verdict.cheapest", answer.cost()) : text("verdict.none"));
    }

    /** Says that only our code heeds how to search and how to view a search, if any of that is chosen. */
    public static Optional<Text> unheeded(PathInput input, boolean viewsOurSearch) {
        return input.equals(input.exact()) && !viewsOurSearch ? Optional.empty() : Optional.of(text("note.unheeded"));
    }

    Values fields() {
        List<Text> notes =
                Stream.concat(unheeded(input, false).stream(), flaw().stream()).toList();
        return input.fields(answer, "own", notes);
    }
}

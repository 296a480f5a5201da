package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.ANCHOR;
import static glassroom.chapters.room.path.PathSettings.COMPARE;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.algo.search.SearchKind;
import glassroom.algo.search.SearchResult;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.Scores;
import glassroom.chapters.room.path.history.CellLog;
import glassroom.chapters.room.path.history.History;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Card.Row;
import glassroom.picture.Role;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The tables beside a search: its open list, its waypoints, a comparison and notes. */
public final class SearchCards {
    private static final double WIDTH_EMS = 14.5;
    private static final int MOST_ROWS = 60;

    private SearchCards() {}

    /** The open list while the search runs, and then its path. */
    static Card beside(Scene scene) {
        if (scene.hasEnded()) {
            return Card.right(WIDTH_EMS, ending(scene));
        }
        Text title =
                text(scene.history().algorithm() == SearchKind.BFS ? "card.queue" : "card.open", scene.openCount());
        return Card.right(WIDTH_EMS, table(scene, title, scene.ranked().stream()));
    }

    /** The open cells in the map's reading order, which does not tell which is next. */
    public static Card unsorted(Scene scene, int[] open) {
        return Card.right(
                WIDTH_EMS,
                table(
                        scene,
                        text("card.unsorted", open.length),
                        Arrays.stream(open).boxed()));
    }

    private static List<Row> table(Scene scene, Text title, Stream<Integer> cells) {
        SearchKind algorithm = scene.history().algorithm();
        Text cell = text("card.cell");
        Row columns = switch (algorithm) {
            case ASTAR, JPS -> Row.of(Role.MUTED, cell, Text.plain("g"), Text.plain("h"), Text.plain("f"));
            case GREEDY -> Row.of(Role.MUTED, cell, Text.plain("g"), Text.plain("h"));
            case DIJKSTRA, BFS -> Row.of(Role.MUTED, cell, Scores.name(algorithm));
        };
        return Stream.concat(
                        Stream.of(Row.heading(title), columns),
                        cells.limit(MOST_ROWS).map(each -> entry(scene, each)))
                .toList();
    }

    private static Row entry(Scene scene, int cell) {
        History history = scene.history();
        Cell at = history.terrain.cell(cell);
        double g = history.g(cell, scene.step());
        double score = history.score(cell, scene.step());
        double span = history.reach().width() + history.reach().height();
        String decimals = span < 100 ? "{0}" : span < 1100 ? "{0:1}" : "{0:0}";
        Stream<Text> numbers = switch (history.algorithm()) {
            case ASTAR, JPS -> Stream.of(g, history.h(cell), score).map(value -> Text.formula(decimals, value));
            case GREEDY -> Stream.of(g, score).map(value -> Text.formula(decimals, value));
            case DIJKSTRA -> Stream.of(Text.plain(g));
            case BFS -> Stream.of(Text.plain((int) g));
        };
        List<Text> cells = Stream.concat(Stream.of(pair(at)), numbers).toList();
        return new Row(
                cells,
                scene.isFresh(cell) ? Ink.OPEN : Role.INK,
                Card.Mark.NONE,
                scene.examined().equals(Optional.of(at)));
    }

    /** The scores along the path, and its waypoints. Those come first when they are what has gone wrong. */
    private static List<Row> ending(Scene scene) {
        History history = scene.history();
        SearchResult trail = history.outcome.trail();
        List<Row> counts = List.of(
                Row.of(Role.MUTED, text("card.expandedCount", trail.expanded())),
                Row.of(Role.MUTED, text("card.largestCount", history.largestOpen(scene.step()))));
        if (!trail.found()) {
            return joined(List.of(Row.heading(text("card.noPath"))), counts);
        }
        // A jump passes over cells without scoring them.
        Stream<Integer> scored = trail.cells().stream()
                .map(history.terrain::number)
                .filter(cell -> history.log.openedAt(cell) != CellLog.NEVER);
        List<Row> scores = new ArrayList<>(table(scene, text("card.path", trail.cost()), scored));
        scores.addAll(1, counts);
        return scene.setup().get(ANCHOR) == Anchor.CORNER
                ? joined(waypoints(scene), scores)
                : joined(scores, waypoints(scene));
    }

    private static List<Row> waypoints(Scene scene) {
        String line = scene.cellSize() % 2 == 0 ? "{0} → {1:0}" : "{0} → {1:1}";
        Anchor anchor = scene.setup().get(ANCHOR);
        return joined(
                List.of(Row.heading(text("card.waypoints"))),
                scene.history().outcome.trail().cells().stream()
                        .limit(MOST_ROWS)
                        .map(cell ->
                                Row.of(Ink.PATH, Text.formula(line, pair(cell), anchor.of(cell, scene.cellSize()))))
                        .toList());
    }

    private static List<Row> joined(List<Row> first, List<Row> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    static Card comparison(Scene first, Scene second, OptionalInt difference) {
        Text differs = difference.isPresent() ? text("card.differs", difference.getAsInt() + 1) : text("card.alike");
        return Card.below(
                3,
                List.of(
                        Row.of(Role.MUTED, differs, text("card.expanded"), text("card.largest"), text("card.cost")),
                        tally("A", first),
                        tally("B", second)));
    }

    private static Row tally(String letter, Scene scene) {
        History history = scene.history();
        SearchResult trail = history.outcome.trail();
        Text cost = history.outcome
                .better()
                .filter(better -> better.found() && better.cost() < trail.cost())
                .map(better -> Text.formula("{0} (+{1})", trail.cost(), trail.cost() - better.cost()))
                .orElse(trail.found() ? Text.plain(trail.cost()) : text("card.noPath"));
        return Row.of(
                Role.INK,
                title(letter, scene),
                Text.plain(history.expanded(scene.step())),
                Text.plain(history.largestOpen(scene.step())),
                scene.hasEnded() ? cost : Text.formula("…"));
    }

    static Text title(String letter, Scene scene) {
        return Text.formula("{0}: {1}", letter, scene.setup().get(COMPARE).name(scene.setup()));
    }

    /** It keeps a row for what only the end reveals, so that the map does not jump. */
    static Optional<Card> notes(List<Scene> scenes) {
        List<Text> notes = new ArrayList<>();
        for (Scene scene : scenes) {
            notes.addAll(scene.history().outcome.misfits());
            scene.history().outcome.risk().ifPresent(notes::add);
        }
        List<Row> rows = new ArrayList<>(notes.stream()
                .distinct()
                .map(note -> Row.of(Role.SECONDARY, note))
                .toList());
        Scene only = scenes.get(0);
        if (scenes.size() == 1) {
            only.history()
                    .outcome
                    .loss()
                    .ifPresent(loss -> rows.add(
                            only.hasEnded() ? Row.of(Role.BAD, loss) : Row.of(Role.MUTED, text("loss.coming"))));
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(Card.below(rows.size(), rows));
    }

    private static Text pair(Cell cell) {
        return Text.formula("{0}, {1}", cell.x(), cell.y());
    }
}

package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.ScoreText;
import glassroom.chapters.room.path.SearchZoom;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.picture.Card;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts together the picture of a step: one panel or two, the cards and the legend. */
public final class PathDiagram {
    private static final double HALF = 0.49;
    /** The share of the height that the names of two searches take. */
    private static final double TITLES = 0.09;

    private final PathInput input;
    private final PathView view;
    private final SearchTimeline timeline;
    private final List<SearchHistory> histories;
    private final List<CellShading> shadings;
    private final List<CellScores> scores;

    public PathDiagram(SearchTimeline timeline, PathView view) {
        this.view = view;
        input = timeline.first.outcome.input();
        this.timeline = timeline;
        histories = timeline.second == null ? List.of(timeline.first) : List.of(timeline.first, timeline.second);
        shadings = histories.stream()
                .map(history -> new CellShading(history, view.heat()))
                .toList();
        scores =
                histories.stream().map(history -> new CellScores(history, view)).toList();
    }

    /** Does the slow work now. What it returns reads only things that never change, so any thread may call it. */
    public DoubleFunction<Picture> at(int index) {
        Map<String, @Nullable Object> values = timeline.step(index).values().asMap();
        Optional<Cell> examined = Optional.ofNullable((Cell) values.getOrDefault("next", values.get("point")));
        int leader = index <= timeline.first.lastStep() ? 0 : 1;
        List<SearchSnapshot> snapshots = IntStream.range(0, histories.size())
                .mapToObj(i -> SearchSnapshot.of(
                        histories.get(i),
                        view,
                        timeline.stepOf(histories.get(i), index),
                        examined.filter(cell -> i == leader)))
                .toList();
        Box shown = SearchViewport.inWorld(
                SearchViewport.of(view.zoom(), snapshots, timeline.firstDifference()), input.cellSize());
        boolean concluded = index == timeline.size() - 1;
        Picture frame = legend(cards(snapshots, concluded), snapshots, concluded);
        // A search that ended in an earlier step has nothing left to animate.
        List<Boolean> moves = histories.stream()
                .map(history -> index == 0 || timeline.stepOf(history, index) != timeline.stepOf(history, index - 1))
                .toList();
        List<Panel> titles =
                snapshots.size() == 1 ? List.of() : List.of(title(0, snapshots.get(0)), title(1, snapshots.get(1)));
        return progress -> frame.withPanels(Stream.concat(
                        IntStream.range(0, snapshots.size())
                                .mapToObj(i -> panel(
                                        i,
                                        new SearchPanel(snapshots.get(i), shadings.get(i), scores.get(i), concluded),
                                        shown,
                                        moves.get(i) ? progress : 1)),
                        titles.stream())
                .toList());
    }

    private Panel panel(int index, SearchPanel search, Box shown, double progress) {
        Panel panel = MapPanel.of(search.sketch(progress, index == 0 ? "" : "-b"), input, shown);
        return histories.size() == 1 ? panel : panel.framed(new Box(index * (1 - HALF), TITLES, HALF, 1 - TITLES));
    }

    private static Panel title(int index, SearchSnapshot snapshot) {
        Text name = ComparisonCard.title(index == 0 ? "A" : "B", snapshot);
        Sketch sketch = new Sketch();
        sketch.detail((strip, sight) -> {
            Box visible = sight.visible();
            strip.boldLetters(
                    Box.around(visible.centre(), visible.width(), Math.min(visible.height(), 1.15 * sight.em())),
                    name,
                    Role.INK);
        });
        return sketch.panel(Panel.WHOLE).framed(new Box(index * (1 - HALF), 0, HALF, TITLES));
    }

    private Picture cards(List<SearchSnapshot> snapshots, boolean concluded) {
        Picture picture = SearchCards.notes(snapshots).map(Picture.of()::with).orElse(Picture.of());
        if (snapshots.size() > 1) {
            return picture.with(
                    new ComparisonCard(snapshots.get(0), snapshots.get(1), concluded).card(timeline.firstDifference()));
        }
        Box whole = SearchViewport.of(
                view.zoom() == SearchZoom.AUTO ? SearchZoom.SEARCH : view.zoom(), snapshots, OptionalInt.empty());
        Card list = SearchCards.beside(snapshots.get(0));
        // The close-up changes its shape from step to step, and the card would jump with it.
        Card docked = view.zoom() == SearchZoom.CELL ? list : list.orBelow(whole.width() / whole.height());
        return view.openList() ? picture.with(docked) : picture;
    }

    private Picture legend(Picture picture, List<SearchSnapshot> snapshots, boolean concluded) {
        boolean hasPath = snapshots.stream()
                .anyMatch(each -> each.hasEnded()
                        ? each.history().outcome.result().hasPath()
                        : each.trail().size() > 1);
        boolean hasNewParent =
                snapshots.stream().anyMatch(each -> each.ranked().stream().anyMatch(each::hasNewParent));
        Picture keyed = EndMarks.keyOfUnit(shadings.get(0).key(picture), input)
                .key(SearchColours.PATH_LINE, text("key.path"), sight -> hasPath);
        if (histories.stream().anyMatch(history -> history.outcome.better().isPresent())) {
            Text ghost = text(timeline.first.outcome.pitfalls().isEmpty() ? "key.cheapest" : "key.right");
            keyed = keyed.key(Style.GHOST, ghost, sight -> concluded);
        }
        if (histories.size() == 1) {
            keyed = scores.get(0).key(keyed);
        } else {
            Text names = text(
                    "key.scores",
                    ScoreText.name(histories.get(0).algorithm()),
                    ScoreText.name(histories.get(1).algorithm()));
            keyed = keyed.key(Style.solid(Role.PAPER), names, scores.get(0)::showsScore);
        }
        if (snapshots.stream()
                .anyMatch(each ->
                        each.history().outcome.waypointsOnWalls().findAny().isPresent())) {
            boolean ended = snapshots.stream().anyMatch(SearchSnapshot::hasEnded);
            keyed = keyed.key(SearchColours.TOUCHING, text("key.touching"), sight -> ended);
        }
        return keyed.key(
                SearchColours.OPEN_FILL.outlined(SearchColours.CHANGE),
                text("key.newParent"),
                sight -> hasNewParent && input.cellSize() * sight.scale() >= CellShading.OUTLINED_FROM_PX);
    }
}

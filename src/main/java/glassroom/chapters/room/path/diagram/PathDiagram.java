package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.HeatMap;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathView;
import glassroom.chapters.room.path.history.SearchHistory;
import glassroom.chapters.room.path.history.SearchTimeline;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Panel;
import glassroom.picture.Picture;
import glassroom.picture.Role;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import glassroom.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts together the picture of a step: one panel or two, the cards and the legend. */
public final class PathDiagram {
    private static final List<Box> HALVES = List.of(new Box(0, 0, 0.49, 1), new Box(0.51, 0, 0.49, 1));

    private static final int WIDEST_WITH_SCORES = 11;

    private final PathInput input;
    private final PathView view;
    private final SearchTimeline timeline;
    private final List<SearchHistory> histories;
    private final List<CellShading> shadings;

    public PathDiagram(SearchTimeline timeline, PathView view) {
        this.view = view;
        input = timeline.first.outcome.input();
        this.timeline = timeline;
        histories = timeline.second == null ? List.of(timeline.first) : List.of(timeline.first, timeline.second);
        shadings = histories.stream()
                .map(history -> new CellShading(history, view.heat()))
                .toList();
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
        Box cells = SearchViewport.of(view.zoom(), snapshots);
        Picture frame = legend(cards(snapshots), snapshots.get(0), cells);
        double size = input.cellSize();
        Box shown = new Box(cells.x() * size, cells.y() * size, cells.width() * size, cells.height() * size);
        // A search that ended in an earlier step has nothing left to animate.
        List<Boolean> moves = histories.stream()
                .map(history -> index == 0 || timeline.stepOf(history, index) != timeline.stepOf(history, index - 1))
                .toList();
        return progress -> frame.withPanels(IntStream.range(0, snapshots.size())
                .mapToObj(i -> panel(i, snapshots.get(i), shown, moves.get(i) ? progress : 1))
                .toList());
    }

    private Panel panel(int index, SearchSnapshot snapshot, Box shown, double progress) {
        Sketch sketch = new SearchPanel(snapshot, shadings.get(index)).sketch(progress, index == 0 ? "" : "-b");
        Box map = input.grid().bounds(snapshot.cellSize());
        if (histories.size() == 1) {
            return sketch.panel(shown).zoomableOver(map);
        }
        Text name = SearchCards.title(index == 0 ? "A" : "B", snapshot);
        sketch.detail((title, sight) -> {
            Box visible = sight.visible();
            title.label(new Vec(visible.centre().x(), Math.max(visible.y(), map.y())), Sketch.ABOVE, name, Role.INK);
        });
        return sketch.panel(shown).zoomableOver(map).framed(HALVES.get(index));
    }

    private Picture cards(List<SearchSnapshot> snapshots) {
        Picture picture = SearchCards.notes(snapshots).map(Picture.of()::with).orElse(Picture.of());
        if (snapshots.size() > 1) {
            return picture.with(SearchCards.comparison(snapshots.get(0), snapshots.get(1), timeline.firstDifference()));
        }
        return view.openList() ? picture.with(SearchCards.beside(snapshots.get(0))) : picture;
    }

    private Picture legend(Picture picture, SearchSnapshot snapshot, Box cells) {
        Picture keyed = shadings.get(0).key(picture).key(SearchColours.PATH_LINE, text("key.path"));
        if (histories.stream().anyMatch(history -> history.outcome.better().isPresent())) {
            return keyed.key(
                    Style.GHOST, text(timeline.first.outcome.pitfalls().isEmpty() ? "key.cheapest" : "key.right"));
        }
        if (cells.width() > WIDEST_WITH_SCORES
                || histories.size() > 1
                || view.heat() != HeatMap.OFF
                || !snapshot.history().algorithm().estimates()) {
            return keyed;
        }
        return keyed.key(Style.solid(SearchColours.G), text("key.g")).key(Style.solid(SearchColours.H), text("key.h"));
    }
}

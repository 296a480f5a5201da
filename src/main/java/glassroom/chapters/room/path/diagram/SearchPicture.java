package glassroom.chapters.room.path.diagram;

import static glassroom.chapters.room.path.PathSettings.CELL_SIZE;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.HEAT;
import static glassroom.chapters.room.path.PathSettings.OPEN_LIST;
import static glassroom.chapters.room.path.PathSettings.ZOOM;
import static glassroom.chapters.room.path.PathSettings.text;

import glassroom.chapters.room.path.history.History;
import glassroom.chapters.room.path.history.Timeline;
import glassroom.lesson.settings.Setup;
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
public final class SearchPicture {
    private static final List<Box> HALVES = List.of(new Box(0, 0, 0.49, 1), new Box(0.51, 0, 0.49, 1));

    private static final int WIDEST_WITH_SCORES = 11;

    private final Setup setup;
    private final Timeline timeline;
    private final List<History> histories;
    private final List<Ground> grounds;

    public SearchPicture(Setup setup, Timeline timeline) {
        this.setup = setup;
        this.timeline = timeline;
        histories = timeline.second == null ? List.of(timeline.first) : List.of(timeline.first, timeline.second);
        grounds = histories.stream().map(Ground::new).toList();
    }

    /** Does the slow work now. What it returns reads only things that never change, so any thread may call it. */
    public DoubleFunction<Picture> at(int index) {
        Map<String, @Nullable Object> values = timeline.step(index).values().asMap();
        Optional<Cell> examined = Optional.ofNullable((Cell) values.getOrDefault("next", values.get("point")));
        int leader = index <= timeline.first.lastStep() ? 0 : 1;
        List<Scene> scenes = IntStream.range(0, histories.size())
                .mapToObj(i -> Scene.of(
                        histories.get(i),
                        timeline.stepOf(histories.get(i), index),
                        examined.filter(cell -> i == leader)))
                .toList();
        Box cells = setup.get(ZOOM).view(scenes);
        Picture frame = legend(cards(scenes), scenes.get(0), cells);
        double size = setup.get(CELL_SIZE);
        Box view = new Box(cells.x() * size, cells.y() * size, cells.width() * size, cells.height() * size);
        // A search that ended in an earlier step has nothing left to animate.
        List<Boolean> moves = histories.stream()
                .map(history -> index == 0 || timeline.stepOf(history, index) != timeline.stepOf(history, index - 1))
                .toList();
        return progress -> frame.withPanels(IntStream.range(0, scenes.size())
                .mapToObj(i -> panel(i, scenes.get(i), view, moves.get(i) ? progress : 1))
                .toList());
    }

    private Panel panel(int index, Scene scene, Box view, double progress) {
        Sketch sketch = new SearchPanel(scene, grounds.get(index)).sketch(progress, index == 0 ? "" : "-b");
        Box map = setup.get(GRID).bounds(scene.cellSize());
        if (histories.size() == 1) {
            return sketch.panel(view).zoomableOver(map);
        }
        Text name = SearchCards.title(index == 0 ? "A" : "B", scene);
        sketch.detail((title, sight) -> {
            Box visible = sight.visible();
            title.label(new Vec(visible.centre().x(), Math.max(visible.y(), map.y())), Sketch.ABOVE, name, Role.INK);
        });
        return sketch.panel(view).zoomableOver(map).framed(HALVES.get(index));
    }

    private Picture cards(List<Scene> scenes) {
        Picture picture = SearchCards.notes(scenes).map(Picture.of()::with).orElse(Picture.of());
        if (scenes.size() > 1) {
            return picture.with(SearchCards.comparison(scenes.get(0), scenes.get(1), timeline.firstDifference()));
        }
        return setup.get(OPEN_LIST) ? picture.with(SearchCards.beside(scenes.get(0))) : picture;
    }

    private Picture legend(Picture picture, Scene scene, Box cells) {
        Picture keyed = grounds.get(0).key(picture).key(Ink.PATH_LINE, text("key.path"));
        if (histories.stream().anyMatch(history -> history.outcome.better().isPresent())) {
            return keyed.key(Style.GHOST, text(setup.pitfalls().isEmpty() ? "key.cheapest" : "key.right"));
        }
        if (cells.width() > WIDEST_WITH_SCORES
                || histories.size() > 1
                || setup.get(HEAT) != Heat.OFF
                || !scene.history().algorithm().estimates()) {
            return keyed;
        }
        return keyed.key(Style.solid(Ink.G), text("key.g")).key(Style.solid(Ink.H), text("key.h"));
    }
}

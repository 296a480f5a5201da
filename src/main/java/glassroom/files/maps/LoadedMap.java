package glassroom.files.maps;

import glassroom.lesson.Lesson;
import glassroom.lesson.Topic;
import glassroom.lesson.settings.Assignment;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A map as it was read.
 *
 * @param walls what was taken as a wall
 * @param notes sentences on anything else that the user should know of the reading
 * @param settings what else the file gives a topic: its ends, its cell size, or its water beside its land
 * @param water the same map to a search that starts on water, if it has any
 */
public record LoadedMap(Grid grid, Text walls, List<Text> notes, List<Assignment> settings, Optional<LoadedMap> water) {
    LoadedMap(Grid grid, Text walls, List<Text> notes, List<Assignment> settings) {
        this(grid, walls, notes, settings, Optional.empty());
    }

    /** A map that came from no file. */
    public static LoadedMap of(Grid grid) {
        return new LoadedMap(grid, Text.of("maps.walls.drawn"), List.of(), List.of());
    }

    /** The map as a search from this cell finds it. */
    public LoadedMap from(Cell start) {
        return water.filter(wet -> grid.contains(start) && !wet.grid.isWall(start))
                .orElse(this);
    }

    /** The settings of a lesson that has a map. A game takes only the grid. */
    public Setup setup(Lesson lesson) {
        Setup setup = Setup.DEFAULTS.with(lesson.map().orElseThrow(), grid);
        for (Setting<?> setting : lesson.settings()) {
            for (Assignment given : settings) {
                if (lesson instanceof Topic && given.name().equals(setting.name())) {
                    setup = setup.withTyped(setting, given.value());
                }
            }
        }
        return setup;
    }

    /** Says what was taken as a wall, and how many cells that makes. */
    public Text report() {
        int count = 0;
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                count += grid.isWall(x, y) ? 1 : 0;
            }
        }
        return Sentences.sentences(Text.of("maps.report", walls, count, grid.width(), grid.height()), notes);
    }

    public Text report(Path file) {
        return Text.of("maps.in", String.valueOf(file.getFileName()), report());
    }
}

package glassroom.ui.walls;

import glassroom.files.maps.LoadedMap;
import glassroom.files.maps.MapContents;
import glassroom.files.maps.MapFile;
import glassroom.files.maps.MapParts;
import glassroom.files.maps.WallChoice;
import glassroom.interaction.GestureSink;
import glassroom.lesson.input.Gesture;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.text.Text;
import glassroom.ui.controls.Notice;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** The parts of a map that the user has picked as walls, and the map that they give. */
final class WallPicker implements GestureSink {
    private final MapFile map;
    private final Grid open;
    private final Runnable changed;
    private final Map<MapParts.Kind, BitSet> picked = new EnumMap<>(MapParts.Kind.class);
    private MapParts parts;
    private Grid walls;
    private Optional<LoadedMap> level = Optional.empty();
    private Optional<Text> fault = Optional.empty();
    private boolean reading;

    /** What the press that began a stroke did, which the stroke does to every part that it crosses. */
    private boolean picking;

    WallPicker(MapFile map, MapContents survey, Runnable changed) {
        this.map = map;
        this.changed = changed;
        open = Grid.of(survey.width(), survey.height(), (x, y) -> Grid.FLOOR);
        walls = open;
        parts = survey.ways().get(0);
    }

    MapParts parts() {
        return parts;
    }

    /** Each way to take the map apart keeps its own picks. */
    void show(MapParts newParts) {
        parts = newParts;
        read();
    }

    boolean isPicked(int part) {
        return picked().get(part);
    }

    void pick(int part, boolean wall) {
        if (isPicked(part) != wall) {
            picked().set(part, wall);
            read();
        }
    }

    PartsPicture picture() {
        return new PartsPicture(parts, walls);
    }

    /** Empty while nothing is picked, and until the picks have been read. */
    Optional<LoadedMap> level() {
        return level;
    }

    boolean isReading() {
        return reading;
    }

    Text status() {
        return fault.or(() -> level.map(LoadedMap::report))
                .orElse(Text.of(picked().isEmpty() ? "maps.ask.none" : "maps.ask.reading"));
    }

    @Override
    public String tool() {
        return "wall";
    }

    @Override
    public void touch(Gesture gesture) {
        if (gesture instanceof Gesture.Press press) {
            picking =
                    !press.secondary() && picture().partAt(press.at()).stream().noneMatch(this::isPicked);
            pickAt(press.at());
        } else if (gesture instanceof Gesture.Stroke stroke) {
            Cell.at(stroke.from(), 1).lineTo(Cell.at(stroke.to(), 1)).forEach(cell -> pickAt(cell.centre(1)));
        }
    }

    @Override
    public void letGo() {}

    private void pickAt(Vec point) {
        picture().partAt(point).ifPresent(part -> pick(part, picking));
    }

    private BitSet picked() {
        return picked.computeIfAbsent(parts.kind(), kind -> new BitSet());
    }

    /** The file is read as the command line would read it: off the UI thread, one reading at a time. */
    private void read() {
        level = Optional.empty();
        fault = Optional.empty();
        if (picked().isEmpty()) {
            walls = open;
        } else if (!reading) {
            reading = true;
            MapParts asked = parts;
            BitSet picks = (BitSet) picked().clone();
            WallChoice choice =
                    parts.choice(picks.stream().mapToObj(parts.all()::get).toList());
            var unused = CompletableFuture.supplyAsync(() -> map.level(choice))
                    .whenCompleteAsync(
                            (result, problem) -> {
                                reading = false;
                                if (asked.kind() != parts.kind() || !picks.equals(picked())) {
                                    read();
                                    return;
                                } else if (problem == null) {
                                    level = Optional.of(result);
                                    walls = result.grid();
                                } else {
                                    fault = Optional.of(
                                            Notice.of(Objects.requireNonNullElse(problem.getCause(), problem))
                                                    .text());
                                }
                                changed.run();
                            },
                            Platform::runLater);
        }
        changed.run();
    }
}

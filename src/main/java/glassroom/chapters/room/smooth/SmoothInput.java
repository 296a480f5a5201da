package glassroom.chapters.room.smooth;

import glassroom.algo.room.StringPulling;
import glassroom.chapters.room.path.Anchor;
import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.PathSettings;
import glassroom.chapters.room.path.PathTopic;
import glassroom.lesson.Calls;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A path to pull straight, for a round body among walls.
 *
 * @param path empty if there is no way between the ends
 * @param isGiven whether the path came from elsewhere than the usual search between the ends
 */
public record SmoothInput(
        Grid walls, Cell from, Cell to, List<Vec> path, boolean isGiven, double radius, double cellSize) {
    /** For a path of at least one point. */
    public static SmoothInput along(List<Vec> path, Grid walls, double radius, double cellSize) {
        Cell from = walls.nearest(Cell.at(path.get(0), cellSize));
        Cell to = walls.nearest(Cell.at(path.get(path.size() - 1), cellSize));
        return new SmoothInput(walls, from, to, path, true, radius, cellSize);
    }

    /** For the path that A* finds. */
    static SmoothInput between(Cell from, Cell to, Grid walls, double radius, double cellSize) {
        PathInput search = new PathInput(walls, from, to, PathSettings.rules(Setup.DEFAULTS), Anchor.CENTRE, cellSize);
        List<Vec> path =
                new CellCentres(Calls.reference(PathTopic.TOPIC, search).cells(), cellSize);
        return new SmoothInput(walls, from, to, path, false, radius, cellSize);
    }

    static SmoothInput of(Setup setup) {
        Grid walls = setup.get(SmoothSettings.GRID);
        List<Vec> given = setup.get(SmoothSettings.WAYPOINTS);
        double radius = setup.get(SmoothSettings.RADIUS);
        double size = setup.get(SmoothSettings.CELL_SIZE);
        return given.isEmpty()
                ? between(setup.get(SmoothSettings.FROM), setup.get(SmoothSettings.TO), walls, radius, size)
                : along(given, walls, radius, size);
    }

    Setup toSetup() {
        Setup setup = Setup.DEFAULTS
                .with(SmoothSettings.GRID, walls)
                .with(SmoothSettings.FROM, from)
                .with(SmoothSettings.TO, to)
                .with(SmoothSettings.RADIUS, radius)
                .with(SmoothSettings.CELL_SIZE, cellSize);
        return isGiven ? setup.with(SmoothSettings.WAYPOINTS, path) : setup;
    }

    /** The right answer, if this one is wrong. */
    public Optional<List<Vec>> correction(List<Vec> answer) {
        return Flaw.of(this, answer).map(flaw -> Calls.reference(SmoothTopic.TOPIC, this));
    }

    /** The wall that comes nearest to a line, unless a whole cell would fit between it and the body. */
    Optional<Cell> nearestWall(Vec start, Vec end) {
        double reach = radius + cellSize;
        return StringPulling.wallsNear(start, end, reach, walls, cellSize).stream()
                .filter(wall -> gap(start, end, wall) <= reach)
                .min(Comparator.comparingDouble(wall -> gap(start, end, wall)));
    }

    double gap(Vec start, Vec end, Cell cell) {
        return StringPulling.gap(start, end, cell.box(cellSize));
    }

    static double length(List<Vec> points) {
        double length = 0;
        for (int i = 1; i < points.size(); i++) {
            length += points.get(i - 1).distanceTo(points.get(i));
        }
        return length;
    }
}

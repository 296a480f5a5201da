package glassroom.algo.room;

import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** Pulls a path straight, as if it were a string. */
public final class StringPulling {
    public enum Label {
        END,
        LINE,
        TEST,
        KEEP,
        DONE
    }

    private StringPulling() {}

    /** The waypoints that a round body cannot do without. */
    public static List<Vec> smooth(List<Vec> path, double radius, Grid walls, double size, Probe probe) {
        List<Vec> kept = new ArrayList<>();
        for (int i = 0; i < path.size(); i++) {
            Vec point = path.get(i);
            if (i == 0 || i == path.size() - 1) {
                kept.add(point); // Both ends stay.
                probe.with("point", point).at(Label.END);
                continue;
            }
            // Try to go straight past this waypoint.
            Vec from = kept.get(kept.size() - 1);
            Vec to = path.get(i + 1);
            probe.with("from", from).with("point", point).with("to", to).at(Label.LINE);
            Vec start = untested(from, path, i);
            boolean clear;
            if (probe.pitfall("thin-ray")) {
                clear = isClear(start, to, 0, walls, size);
            } else {
                clear = isClear(start, to, radius, walls, size);
            }
            probe.with("point", point)
                    .with("to", to)
                    .with("radius", radius)
                    .with("clear", clear)
                    .at(Label.TEST);
            if (!clear) {
                kept.add(point);
                probe.with("point", point).at(Label.KEEP);
            }
        }
        probe.at(Label.DONE);
        return kept;
    }

    /** Whether every wall is farther from the line than the radius. */
    public static boolean isClear(Vec from, Vec to, double radius, Grid walls, double size) {
        for (Cell wall : wallsNear(from, to, radius, walls, size)) {
            if (gap(from, to, wall.box(size)) <= radius) {
                return false;
            }
        }
        return true;
    }

    /** The shortest distance between a line and a wall. */
    public static double gap(Vec from, Vec to, Box wall) {
        if (wall.touches(from, to)) {
            return 0;
        }
        return distance(nearestSpot(from, to, wall), wall);
    }

    /** A line comes nearest to a wall beside a corner, or at an end. */
    public static Vec nearestSpot(Vec from, Vec to, Box wall) {
        Vec line = to.minus(from);
        Vec best = from;
        for (double x : List.of(wall.x(), wall.right())) {
            for (double y : List.of(wall.y(), wall.bottom())) {
                double share = new Vec(x, y).minus(from).dot(line) / line.dot(line);
                Vec spot = from.toward(to, Numbers.clamp(share, 0, 1));
                if (distance(spot, wall) < distance(best, wall)) {
                    best = spot;
                }
            }
        }
        return best;
    }

    private static double distance(Vec spot, Box wall) {
        return spot.distanceTo(wall.nearest(spot));
    }

    /** The walls that may lie within the radius, column by column. */
    public static List<Cell> wallsNear(Vec from, Vec to, double radius, Grid walls, double size) {
        List<Cell> near = new ArrayList<>();
        double reach = radius + 0.01 * size; // A little more, to be safe.
        Box whole = Box.holding(from, to).grown(reach);
        int firstColumn = GridRay.index(whole.x(), size, walls.width());
        int lastColumn = GridRay.index(whole.right(), size, walls.width());
        for (int x = firstColumn; x <= lastColumn; x++) {
            Box column = new Cell(x, 0).box(size).grown(reach);
            Box part = GridRay.partBetween(from, to, column.x(), column.right());
            int firstRow = GridRay.index(part.y() - reach, size, walls.height());
            int lastRow = GridRay.index(part.bottom() + reach, size, walls.height());
            for (int y = firstRow; y <= lastRow; y++) {
                if (walls.isWall(x, y)) {
                    near.add(new Cell(x, y));
                }
            }
        }
        return near;
    }

    /** If a clear line only grows longer, just its new piece needs a test. */
    private static Vec untested(Vec from, List<Vec> path, int i) {
        Vec line = path.get(i).minus(from);
        Vec piece = path.get(i + 1).minus(path.get(i));
        boolean wasTested = !from.equals(path.get(i - 1));
        boolean grows = line.cross(piece) == 0 && line.dot(piece) > 0;
        return wasTested && grows ? path.get(i) : from;
    }
}

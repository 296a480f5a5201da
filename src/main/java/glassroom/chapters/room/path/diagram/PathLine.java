package glassroom.chapters.room.path.diagram;

import glassroom.chapters.room.path.Anchor;
import glassroom.math.Cell;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a line through cells, with no more points than the screen can show. */
final class PathLine {
    private static final int LONGEST = 6000;
    private static final double SHORTEST_SEGMENT_PX = 3;
    private static final double DOTTED_FROM_PX = 14;
    private static final double SHADED_FROM_PX = 1;

    private PathLine() {}

    /** A longer path is too slow to stroke in full. From near by, it is shown by shading its cells. */
    static boolean suits(List<Cell> cells) {
        return cells.size() <= LONGEST;
    }

    static void draw(Sketch sketch, List<Cell> cells, Anchor anchor, double cellSize, Style style) {
        int pitch = suits(cells) ? 1 : cells.size() / LONGEST + 1;
        sketch.detail((line, sight) -> {
            if (pitch == 1 || cellSize * sight.scale() < SHADED_FROM_PX) {
                stroke(line, everyNth(cells, pitch), anchor, cellSize, style);
            }
        });
    }

    private static List<Cell> everyNth(List<Cell> cells, int pitch) {
        return IntStream.range(0, cells.size())
                .filter(i -> i % pitch == 0 || i == cells.size() - 1)
                .mapToObj(cells::get)
                .toList();
    }

    private static void stroke(Sketch sketch, List<Cell> cells, Anchor anchor, double cellSize, Style style) {
        sketch.detail((line, sight) -> {
            List<Vec> points = new ArrayList<>();
            for (int i = 0; i < cells.size(); i++) {
                Vec point = anchor.of(cells.get(i), cellSize);
                if (i == 0
                        || i == cells.size() - 1
                        || (turnsAt(cells, i)
                                && point.distanceTo(points.get(points.size() - 1)) * sight.scale()
                                        >= SHORTEST_SEGMENT_PX)) {
                    points.add(point);
                }
            }
            line.polyline(points, style);
        });
    }

    static void waypoints(Sketch sketch, List<Cell> cells, Anchor anchor, double cellSize) {
        sketch.detail((dots, sight) -> {
            if (suits(cells) && cellSize * sight.scale() >= DOTTED_FROM_PX) {
                cells.stream()
                        .map(cell -> anchor.of(cell, cellSize))
                        .filter(sight.visible()::contains)
                        .forEach(point -> dots.dot(point, 3.5, Style.solid(SearchColours.PATH)));
            }
        });
    }

    private static boolean turnsAt(List<Cell> cells, int index) {
        Vec at = cells.get(index).corner(1);
        return at.minus(cells.get(index - 1).corner(1))
                        .cross(cells.get(index + 1).corner(1).minus(at))
                != 0;
    }
}

package glassroom.chapters.room.vision;

import glassroom.algo.room.Vision;
import glassroom.lesson.Game;
import glassroom.lesson.settings.Setup;
import glassroom.math.Angles;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Numbers;
import glassroom.math.Trig;
import glassroom.math.Vec;
import glassroom.picture.Sketch;
import glassroom.picture.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cone of sight, as the game and the diagram draw it: cut short by walls, and bent by any pitfall that is on. */
public record Cone(Vision vision, Vec eye, double facing) {
    private static final double DEGREES_PER_RAY = 4;

    /** A ray passes just to either side of each wall corner, which keeps shadows sharp. */
    private static final double GRAZE_DEGREES = 0.01;

    /** With more cells than this in range, they are too small on screen for sharp shadows to matter. */
    private static final int MOST_CELLS_GRAZED = 2500;

    private static final Grid NO_WALLS = Grid.of(1, 1, (x, y) -> Grid.FLOOR);

    /** Fills what the code really sees. Under a pitfall, what it should see is a ghost. */
    public void draw(Sketch sketch, Setup setup, Style style) {
        double half = vision.halfAngle();
        double least = -half;
        double most = half;
        if (setup.isOn(VisionSettings.UNNORMALIZED_DOT)) {
            double cosine = Angles.cos(half) / Math.max(vision.range(), Double.MIN_NORMAL);
            most = Angles.toDegrees(Trig.acos(Numbers.clamp(cosine, -1, 1)));
            least = -most;
        } else if (setup.isOn(VisionSettings.UNWRAPPED_ANGLE)) {
            least = Math.max(least, -180 - facing);
            most = Math.min(most, 180 - facing);
        }
        Grid walls = setup.isOn(VisionSettings.NO_RAY) ? NO_WALLS : vision.walls();
        if (least <= most) {
            sketch.polygon(outline(walls, least, most), style);
        }
        if (setup.get(Game.GHOSTS) && VisionTopic.TOPIC.pitfalls().stream().anyMatch(setup::isOn)) {
            sketch.polygon(outline(vision.walls(), -half, half), Style.GHOST);
        }
    }

    /** The rim between two angles from the facing. */
    List<Vec> outline(Grid walls, double least, double most) {
        double ahead = Angles.wrap(facing);
        int rays = Math.max(1, (int) Math.ceil((most - least) / DEGREES_PER_RAY));
        DoubleStream even =
                IntStream.rangeClosed(0, rays).mapToDouble(ray -> Numbers.lerp(least, most, ray / (double) rays));
        DoubleStream grazing = corners(walls).stream()
                .mapToDouble(corner -> Angles.wrap(corner.minus(eye).heading() - ahead))
                .flatMap(angle -> DoubleStream.of(angle - GRAZE_DEGREES, angle + GRAZE_DEGREES))
                .filter(angle -> least < angle && angle < most);
        Stream<Vec> rim = DoubleStream.concat(even, grazing).sorted().mapToObj(angle -> cast(walls, ahead + angle));
        return (most - least >= 360 ? rim : Stream.concat(Stream.of(eye), rim)).toList();
    }

    /** The grid points in range at which the edge of the walls turns. */
    private List<Vec> corners(Grid walls) {
        Cell first = walls.nearest(Cell.at(eye.plus(-vision.range(), -vision.range()), vision.cellSize()));
        Cell last = walls.nearest(Cell.at(eye.plus(vision.range(), vision.range()), vision.cellSize()));
        List<Vec> corners = new ArrayList<>();
        if ((last.x() - first.x()) * (last.y() - first.y()) > MOST_CELLS_GRAZED) {
            return corners;
        }
        for (int y = first.y(); y <= last.y() + 1; y++) {
            for (int x = first.x(); x <= last.x() + 1; x++) {
                boolean topLeft = walls.isWall(x - 1, y - 1);
                boolean topRight = walls.isWall(x, y - 1);
                boolean bottomLeft = walls.isWall(x - 1, y);
                boolean bottomRight = walls.isWall(x, y);
                boolean straight = (topLeft == topRight && bottomLeft == bottomRight)
                        || (topLeft == bottomLeft && topRight == bottomRight);
                if (!straight) {
                    corners.add(new Cell(x, y).corner(vision.cellSize()));
                }
            }
        }
        return corners;
    }

    /** Walks a ray over the grid from one line to the next, to the first wall or the end of the range. */
    private Vec cast(Grid walls, double heading) {
        Vec way = Vec.polar(heading, 1);
        Vec end = eye.plus(way.times(vision.range()));
        Box bounds = walls.bounds(vision.cellSize());
        if (!bounds.touches(eye, end)) {
            return end;
        }
        Vec outside = bounds.nearest(eye).minus(eye);
        double travelled = Math.max(lengthToCover(outside.x(), way.x()), lengthToCover(outside.y(), way.y()));
        Cell cell = walls.nearest(Cell.at(eye.plus(way.times(travelled)), vision.cellSize()));
        while (travelled < vision.range() && walls.contains(cell)) {
            if (walls.isWall(cell)) {
                return eye.plus(way.times(travelled));
            }
            Box box = cell.box(vision.cellSize());
            double toSide = Math.abs(((way.x() > 0 ? box.right() : box.x()) - eye.x()) / way.x());
            double toEnd = Math.abs(((way.y() > 0 ? box.bottom() : box.y()) - eye.y()) / way.y());
            boolean sideways = way.y() == 0 || toSide < toEnd;
            travelled = sideways ? toSide : toEnd;
            cell = sideways ? cell.plus(way.x() > 0 ? 1 : -1, 0) : cell.plus(0, way.y() > 0 ? 1 : -1);
        }
        return end;
    }

    private static double lengthToCover(double gap, double pace) {
        return gap == 0 ? 0 : Math.abs(gap / pace);
    }
}

package glassroom.picture.paint;

import glassroom.math.Box;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.ArrayList;
import java.util.List;

/** What labels keep off, in screen space: some things always, and others if there is a better place. */
final class Obstacles {
    private static final double COST_OF_A_THING = 5;
    private static final double COST_OF_A_LINE = 2.2;
    private static final double COST_OF_LYING_ALL_ON_WALLS = 7;
    private static final int WALL_SAMPLES_ACROSS = 9;
    private static final int WALL_SAMPLES_DOWN = 3;

    /** A label hides little of a highlight that is larger than this both ways, and may have to name what is inside. */
    private static final double ROOMY_HIGHLIGHT_EM = 8;

    private record Walls(Grid map, Vec origin, double cellPx) {
        boolean cover(double x, double y) {
            int column = (int) Math.floor((x - origin.x()) / cellPx);
            int row = (int) Math.floor((y - origin.y()) / cellPx);
            return map.contains(column, row) && map.isWall(column, row);
        }
    }

    private final double em;
    private final List<Box> focus = new ArrayList<>();
    private final List<Box> forbidden = new ArrayList<>();
    private final List<Box> things = new ArrayList<>();
    private final List<List<Vec>> lines = new ArrayList<>();
    private final List<Walls> walls = new ArrayList<>();

    Obstacles(double em) {
        this.em = em;
    }

    void forbid(Box box) {
        forbidden.add(box);
    }

    /** Keeps clear as much of a box as its panel shows. */
    void focusOn(Box box, Box panel) {
        if (box.overlaps(panel)) {
            Box shown = box.within(panel);
            focus.add(shown);
            forbid(shown);
        }
    }

    void highlight(Box box, Box panel) {
        if (Math.min(box.width(), box.height()) <= ROOMY_HIGHLIGHT_EM * em) {
            focusOn(box, panel);
        }
    }

    /** As a chain of small boxes, since one box round a slanting line is mostly empty. */
    void highlight(List<Vec> line, double width, Box panel) {
        for (int i = 1; i < line.size(); i++) {
            Vec from = line.get(i - 1);
            Vec to = line.get(i);
            double length = Math.min(from.distanceTo(to), panel.width() + panel.height());
            int links = (int) Math.ceil(2 * length / em);
            for (int link = 0; link < links; link++) {
                Box box = Box.holding(from.toward(to, (double) link / links), from.toward(to, (link + 1.0) / links));
                focusOn(box.grown(width / 4), panel);
            }
        }
    }

    void avoid(Box thing) {
        things.add(thing);
    }

    void avoid(List<Vec> line) {
        lines.add(line);
    }

    void avoidWalls(Grid map, Vec origin, double cellPx) {
        walls.add(new Walls(map, origin, cellPx));
    }

    List<Box> focus() {
        return focus;
    }

    /** How bad it is to put a plate here: infinite where it must not go. */
    double cost(Box plate) {
        for (Box box : forbidden) {
            if (plate.overlaps(box)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        double cost = 0;
        for (Box thing : things) {
            cost += plate.overlaps(thing) ? COST_OF_A_THING : 0;
        }
        for (List<Vec> line : lines) {
            cost += crosses(plate, line) ? COST_OF_A_LINE : 0;
        }
        for (Walls map : walls) {
            cost += COST_OF_LYING_ALL_ON_WALLS * shareOn(map, plate);
        }
        return cost;
    }

    private static double shareOn(Walls map, Box plate) {
        double covered = 0;
        for (int i = 0; i < WALL_SAMPLES_ACROSS; i++) {
            double x = plate.x() + (i + 0.5) * plate.width() / WALL_SAMPLES_ACROSS;
            for (int j = 0; j < WALL_SAMPLES_DOWN; j++) {
                covered += map.cover(x, plate.y() + (j + 0.5) * plate.height() / WALL_SAMPLES_DOWN) ? 1 : 0;
            }
        }
        return covered / (WALL_SAMPLES_ACROSS * WALL_SAMPLES_DOWN);
    }

    private static boolean crosses(Box plate, List<Vec> line) {
        for (int i = 1; i < line.size(); i++) {
            if (plate.touches(line.get(i - 1), line.get(i))) {
                return true;
            }
        }
        return false;
    }
}

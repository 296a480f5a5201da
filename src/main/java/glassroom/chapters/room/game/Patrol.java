package glassroom.chapters.room.game;

import glassroom.math.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The enemy's round.
 *
 * @param next the index of the point that it is making for
 * @param reached how many points it has arrived at so far
 */
public record Patrol(List<Cell> points, int next, int reached) {
    Cell goal() {
        return points.get(next);
    }

    Patrol onward() {
        return new Patrol(points, (next + 1) % points.size(), reached + 1);
    }

    Patrol moving(int index, Cell to) {
        List<Cell> moved = new ArrayList<>(points);
        moved.set(index, to);
        return new Patrol(List.copyOf(moved), next, reached);
    }
}

package glassroom.math;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A square of a grid, by column and row. */
public record Cell(int x, int y) {
    /** The cell that holds a position, for negative positions too. */
    public static Cell at(Vec position, double size) {
        return new Cell((int) Math.floor(position.x() / size), (int) Math.floor(position.y() / size));
    }

    /** A copy of the list, in the order in which the cells' centres lie along a direction. Ties keep their order. */
    public static List<Cell> sortedAlong(List<Cell> cells, Vec direction, double size) {
        List<Cell> sorted = new ArrayList<>(cells);
        sorted.sort(Comparator.comparingDouble(cell -> cell.centre(size).dot(direction)));
        return sorted;
    }

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    public Cell plus(Cell offset) {
        return plus(offset.x, offset.y);
    }

    public Vec corner(double size) {
        return new Vec(x * size, y * size);
    }

    public Vec centre(double size) {
        return new Vec((x + 0.5) * size, (y + 0.5) * size);
    }

    public Box box(double size) {
        return new Box(x * size, y * size, size, size);
    }

    /** The cells of a straight stroke from here to {@code end}, both included. */
    public List<Cell> lineTo(Cell end) {
        int steps = Math.max(Math.abs(end.x - x), Math.abs(end.y - y));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> at(centre(1).toward(end.centre(1), step / (double) Math.max(1, steps)), 1))
                .toList();
    }
}

package glassroom.chapters.room.smooth;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import java.util.AbstractList;
import java.util.List;

/** The centres of a path's cells, in four bytes each, since a way across a large maze has a million. */
final class CellCentres extends AbstractList<Vec> {
    private final int[] numbers;
    private final double size;

    CellCentres(List<Cell> cells, double size) {
        numbers = cells.stream()
                .mapToInt(cell -> cell.y() * Grid.LONGEST_SIDE + cell.x())
                .toArray();
        this.size = size;
    }

    @Override
    public Vec get(int index) {
        return new Cell(numbers[index] % Grid.LONGEST_SIDE, numbers[index] / Grid.LONGEST_SIDE).centre(size);
    }

    @Override
    public int size() {
        return numbers.length;
    }
}

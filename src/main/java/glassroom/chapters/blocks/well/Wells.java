package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Well;
import glassroom.math.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** How pieces fall in a well and join its stack. */
public final class Wells {
    private static final Cell DOWN = new Cell(0, 1);

    private Wells() {}

    public static boolean fits(Well well, Piece piece) {
        return Rotation.hits(well, piece).isEmpty();
    }

    /** A piece's cells in reading order, whatever the order of its blocks. */
    public static List<Cell> covered(Piece piece) {
        return piece.cells().stream()
                .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                .toList();
    }

    /** The cells of the stack. */
    public static List<Cell> filled(Well well) {
        return IntStream.range(0, Well.WIDTH * Well.HEIGHT)
                .mapToObj(index -> new Cell(index % Well.WIDTH, index / Well.WIDTH))
                .filter(cell -> isFilled(well, cell))
                .toList();
    }

    /** Where the piece comes to rest if it falls straight down. */
    public static Piece dropped(Well well, Piece piece) {
        Piece lower = piece.moved(DOWN);
        return fits(well, lower) ? dropped(well, lower) : piece;
    }

    /** With a piece's blocks added as its kind's letter. A block that a wrong turn left outside the well is lost. */
    public static Well stacked(Well well, Piece piece) {
        List<String> rows = new ArrayList<>(well.rows());
        for (Cell cell : piece.cells()) {
            if (contains(cell)) {
                char[] row = rows.get(cell.y()).toCharArray();
                row[cell.x()] = piece.kind().name().charAt(0);
                rows.set(cell.y(), new String(row));
            }
        }
        return new Well(List.copyOf(rows));
    }

    public static boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < Well.WIDTH && cell.y() >= 0 && cell.y() < Well.HEIGHT;
    }

    /** Whether a cell holds a block of the stack. */
    public static boolean isFilled(Well well, Cell cell) {
        return contains(cell) && Rotation.isBlocked(well, cell);
    }
}

package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Matrix;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceDrop;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Rotation;
import glassroom.algo.blocks.Well;
import glassroom.math.Box;
import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What diagrams and checks ask about a well. The game asks the topics. */
public final class Wells {
    private static final Box IN_SIGHT = BlockPainter.WELL.grown(Matrix.LARGEST);

    private Wells() {}

    public static boolean fits(Well well, Piece piece) {
        return PieceDrop.fits(well, piece, Probe.SILENT);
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
        return piece.moved(new Cell(0, PieceDrop.drop(well, piece, Probe.SILENT).distance()));
    }

    /** With a piece's letter for each block, as in the game. */
    public static Well lettered(Well well) {
        PieceKind[] kinds = PieceKind.values();
        List<String> rows = new ArrayList<>();
        for (String row : well.rows()) {
            char[] letters = row.toCharArray();
            for (int x = 0; x < letters.length; x++) {
                letters[x] = letters[x] == Well.GAP
                        ? Well.GAP
                        : kinds[(x + rows.size()) % kinds.length].name().charAt(0);
            }
            rows.add(new String(letters));
        }
        return new Well(List.copyOf(rows));
    }

    /** Whether a cell is near enough to the well to be shown beside it. */
    public static boolean isInSight(Cell cell) {
        return IN_SIGHT.contains(cell.centre(1));
    }

    /** Whether a cell holds a block of the stack. */
    public static boolean isFilled(Well well, Cell cell) {
        return PieceDrop.isInside(cell) && Rotation.isBlocked(well, cell);
    }
}

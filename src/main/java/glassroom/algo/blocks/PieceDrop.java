package glassroom.algo.blocks;

import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.ArrayList;
import java.util.List;

/** How a piece falls in a well and joins its stack. */
public final class PieceDrop {
    public enum Label {
        START,
        TEST,
        STAY,
        FALL,
        MERGE
    }

    private PieceDrop() {}

    /** Lets a piece fall while it fits, and merges it into the well. */
    public static DropResult drop(Well well, Piece piece, Probe probe) {
        int distance = 0;
        probe.with("piece", piece.kind()).with("at", piece.at()).at(Label.START);
        if (!fits(well, piece, probe)) {
            probe.with("distance", distance).at(Label.STAY);
            return new DropResult(false, distance, well);
        }
        boolean roomBelow = fits(well, lower(piece), probe);
        while (roomBelow) {
            piece = lower(piece);
            distance++;
            probe.with("at", piece.at()).with("distance", distance).at(Label.FALL);
            roomBelow = fits(well, lower(piece), probe);
        }
        Well after = merged(well, piece);
        probe.with("piece", piece.kind()).with("distance", distance).at(Label.MERGE);
        return new DropResult(true, distance, after);
    }

    /** Whether there is room for a piece where it is. */
    public static boolean fits(Well well, Piece piece, Probe probe) {
        List<Cell> hits = new ArrayList<>();
        if (probe.pitfall("whole-box")) {
            for (int y = 0; y < piece.shape().size(); y++) {
                for (int x = 0; x < piece.shape().size(); x++) {
                    if (Rotation.isBlocked(well, piece.at().plus(x, y))) {
                        hits.add(piece.at().plus(x, y));
                    }
                }
            }
        } else {
            hits.addAll(Rotation.hits(well, piece)); // Only its blocks count.
        }
        probe.with("at", piece.at())
                .with("hits", List.copyOf(hits))
                .with("fits", hits.isEmpty())
                .at(Label.TEST);
        return hits.isEmpty();
    }

    /** The same piece, one row down. */
    public static Piece lower(Piece piece) {
        Cell at = piece.at().plus(0, 1);
        return new Piece(piece.kind(), piece.state(), piece.shape(), at);
    }

    /** The well with the piece's letter in each cell that it covers. */
    public static Well merged(Well well, Piece piece) {
        List<String> rows = new ArrayList<>(well.rows());
        for (Cell block : piece.shape().blocks()) {
            Cell cell = piece.at().plus(block);
            if (isInside(cell)) {
                char[] row = rows.get(cell.y()).toCharArray();
                row[cell.x()] = piece.kind().name().charAt(0);
                rows.set(cell.y(), new String(row));
            }
        }
        return new Well(List.copyOf(rows));
    }

    /** Whether a cell is one of the well's own. */
    public static boolean isInside(Cell cell) {
        boolean across = cell.x() >= 0 && cell.x() < Well.WIDTH;
        return across && cell.y() >= 0 && cell.y() < Well.HEIGHT;
    }
}

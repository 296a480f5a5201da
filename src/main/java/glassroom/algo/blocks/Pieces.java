package glassroom.algo.blocks;

import glassroom.math.Cell;
import java.util.ArrayList;
import java.util.List;

/** Makes the seven pieces in any of their states. */
public final class Pieces {
    private Pieces() {}

    /** A piece after {@code state} clockwise turns. */
    public static Piece of(PieceKind kind, int state, Cell at) {
        Matrix shape = parse(picture(kind));
        for (int turn = 0; turn < state; turn++) {
            shape = Rotation.rowsReversed(Rotation.transposed(shape));
        }
        return new Piece(kind, state, shape, at);
    }

    /** The unturned piece that new ones of its kind are made from. */
    public static Piece template(PieceKind kind) {
        return of(kind, 0, new Cell(0, 0));
    }

    private static String picture(PieceKind kind) {
        return switch (kind) {
            case I -> "..../####/..../....";
            case J -> "#../###/...";
            case L -> "..#/###/...";
            case O -> "##/##";
            case S -> ".##/##./...";
            case T -> ".#./###/...";
            case Z -> "##./.##/...";
        };
    }

    private static Matrix parse(String picture) {
        String[] rows = picture.split("/", -1);
        List<Cell> blocks = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows.length; x++) {
                if (rows[y].charAt(x) != Well.GAP) {
                    blocks.add(new Cell(x, y));
                }
            }
        }
        return new Matrix(rows.length, List.copyOf(blocks));
    }
}

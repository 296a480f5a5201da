package glassroom.algo.blocks;

import glassroom.math.Cell;
import java.util.List;

/** A piece after "state" clockwise turns, with its box's top left "at". */
public record Piece(PieceKind kind, int state, Matrix shape, Cell at) {
    /** The cells of the well that it covers. */
    public List<Cell> cells() {
        return shape.blocks().stream().map(at::plus).toList();
    }

    public Piece moved(Cell offset) {
        return placed(at.plus(offset));
    }

    public Piece placed(Cell corner) {
        return new Piece(kind, state, shape, corner);
    }
}

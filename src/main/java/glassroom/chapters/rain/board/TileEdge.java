package glassroom.chapters.rain.board;

import glassroom.algo.rain.Side;
import glassroom.math.Cell;
import glassroom.math.Vec;
import java.util.List;
import java.util.stream.Stream;

/** One side of a tile, seen from inside that tile. */
public record TileEdge(Cell tile, Side side) {

    public static List<TileEdge> around(Cell tile) {
        return Stream.of(Side.values()).map(side -> new TileEdge(tile, side)).toList();
    }

    public Cell next() {
        return side.of(tile);
    }

    public TileEdge reversed() {
        return new TileEdge(next(), side.opposite());
    }

    public Vec middle() {
        return tile.centre(1).plus(side.outward().times(0.5));
    }

    /** Whether the board's tile has an opening here. Outside the board nothing has. */
    public boolean isOpenOn(PipeBoard board) {
        return board.contains(tile) && side.isOpenIn(board.mask(tile));
    }
}

package glassroom.chapters.rain.board;

import glassroom.math.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An immutable rectangle of tiles, held in reading order. */
public record PipeBoard(int width, List<PipeTile> tiles) {
    public PipeBoard {
        tiles = List.copyOf(tiles);
    }

    public static PipeBoard of(int width, int height, Function<Cell, PipeTile> tileAt) {
        return new PipeBoard(width, cells(width, height).stream().map(tileAt).toList());
    }

    public static List<Cell> cells(int width, int height) {
        return IntStream.range(0, width * height)
                .mapToObj(index -> new Cell(index % width, index / width))
                .toList();
    }

    public List<Cell> cells() {
        return cells(width, height());
    }

    public int height() {
        return tiles.size() / width;
    }

    public int longestSide() {
        return Math.max(width, height());
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height();
    }

    public int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public PipeTile tile(Cell cell) {
        return tiles.get(index(cell));
    }

    public int mask(Cell cell) {
        return tile(cell).mask();
    }

    /** The masks by row, then by column. */
    public int[][] masks() {
        int[][] masks = new int[height()][width];
        for (int index = 0; index < tiles.size(); index++) {
            masks[index / width][index % width] = tiles.get(index).mask();
        }
        return masks;
    }

    public List<Cell> sources() {
        return all(TileKind.S);
    }

    public List<Cell> plants() {
        return all(TileKind.P);
    }

    public PipeBoard with(Cell cell, PipeTile tile) {
        List<PipeTile> changed = new ArrayList<>(tiles);
        changed.set(index(cell), tile);
        return new PipeBoard(width, changed);
    }

    public PipeBoard turned(Cell cell, int quarters) {
        return with(cell, tile(cell).turned(quarters));
    }

    public PipeBoard map(UnaryOperator<PipeTile> change) {
        return new PipeBoard(width, tiles.stream().map(change).toList());
    }

    private List<Cell> all(TileKind kind) {
        return cells().stream().filter(cell -> tile(cell).kind() == kind).toList();
    }
}

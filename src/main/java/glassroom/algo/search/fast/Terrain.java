package glassroom.algo.search.fast;

import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grid laid out for searching: cells are numbered in reading order, and each knows its moves. It never changes. */
public final class Terrain {
    private static final int FRACTION_BITS = 40;

    private final Grid grid;
    private final Diagonals diagonals;
    private final int width;

    /** One over the width, in fixed point. Multiplying by it is exact for every cell, and quicker than dividing. */
    private final long perWidth;

    private final byte[] weights;
    private final byte[] freeAround;
    private final Move[][] movesByFree = new Move[Direction.SETS][];
    private final boolean weighted;
    private volatile @Nullable Terrain rebuilt;
    private volatile @Nullable JumpTable jumps;

    public Terrain(Grid grid, Diagonals diagonals) {
        this.grid = grid;
        this.diagonals = diagonals;
        width = grid.width();
        perWidth = (1L << FRACTION_BITS) / width + 1;
        weights = new byte[width * grid.height()];
        freeAround = new byte[weights.length];
        for (int cell = 0; cell < weights.length; cell++) {
            weights[cell] = (byte) grid.weight(x(cell), y(cell));
        }
        weighted = grid.isWeighted();
        Direction.ALL.forEach(this::markFree);
        List<Move> steps = Direction.ALL.stream().map(way -> move(way, 1)).toList();
        Arrays.setAll(
                movesByFree,
                free -> Direction.ALL.stream()
                        .filter(way -> allows(way, free))
                        .map(way -> steps.get(way.index()))
                        .toArray(Move[]::new));
    }

    private void markFree(Direction way) {
        int offset = offset(way);
        int bit = way.bit();
        for (int y = Math.max(0, -way.dy); y < grid.height() - Math.max(0, way.dy); y++) {
            int end = (y + 1) * width - Math.max(0, way.dx);
            for (int cell = y * width + Math.max(0, -way.dx); cell < end; cell++) {
                freeAround[cell] |= (byte) (weights[cell + offset] == Grid.WALL ? 0 : bit);
            }
        }
    }

    public Grid grid() {
        return grid;
    }

    public Diagonals diagonals() {
        return diagonals;
    }

    public int size() {
        return weights.length;
    }

    public boolean isWeighted() {
        return weighted;
    }

    public int number(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public Cell cell(int number) {
        return new Cell(x(number), y(number));
    }

    public int x(int cell) {
        return cell - y(cell) * width;
    }

    public int y(int cell) {
        return (int) ((cell * perWidth) >>> FRACTION_BITS);
    }

    public boolean isWall(int cell) {
        return weights[cell] == Grid.WALL;
    }

    public int weight(int cell) {
        return weights[cell];
    }

    /** The steps that lead out of a cell. The caller only reads the array. */
    public Move[] steps(int cell) {
        return movesByFree[freeAround(cell)];
    }

    /** The number of the cell that a move leads to. */
    public int after(int cell, Move move) {
        return cell + move.offset();
    }

    /** The number of the next cell in a direction. */
    public int after(int cell, Direction way) {
        return cell + offset(way);
    }

    /** The move of a number of steps in a direction. */
    public Move move(Direction way, int steps) {
        return new Move(steps * offset(way), way.isDiagonal() ? steps * Costs.SQRT_2 : steps);
    }

    /** The move between two cells on one row, column or diagonal. */
    public Move between(int from, int to) {
        int dx = x(to) - x(from);
        int dy = y(to) - y(from);
        return move(Direction.of(dx, dy), Math.max(Math.abs(dx), Math.abs(dy)));
    }

    /** The same ground with no walls marked on it. */
    Terrain rebuilt() {
        Terrain bare = rebuilt;
        if (bare == null) {
            bare = new Terrain(
                    Grid.of(width, grid.height(), (x, y) -> Math.max(Grid.FLOOR, grid.weight(x, y))), diagonals);
            rebuilt = bare;
        }
        return bare;
    }

    public JumpTable jumps() {
        JumpTable table = jumps;
        if (table == null) {
            table = new JumpTable(this);
            jumps = table;
        }
        return table;
    }

    int offset(Direction way) {
        return way.dy * width + way.dx;
    }

    /** The set of directions in which a free cell lies next to this one. */
    int freeAround(int cell) {
        return freeAround[cell] & 0xFF;
    }

    boolean allows(Direction way, int free) {
        return diagonals.allows(way, free);
    }
}

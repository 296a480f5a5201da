package glassroom.chapters.room.path.editing;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import java.util.BitSet;
import java.util.List;

/** Builds one map of walls, in which every free cell can be reached. Walls lie on odd lines, and gaps on even ones. */
final class MazeGenerator {
    private static final List<Cell> WAYS = List.of(new Cell(0, -1), new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0));
    private static final double LOOPS_PER_DEAD_END = 0.25;
    private static final int SMALLEST_ROOM = 3;

    private final int columns;
    private final int rows;
    private final SeededRandom random;
    private final BitSet walls = new BitSet();

    MazeGenerator(int columns, int rows, SeededRandom random) {
        this.columns = columns;
        this.rows = rows;
        this.random = random;
    }

    /** Digs depth first. Some dead ends break through, so that a search has a choice of ways. */
    Grid maze() {
        walls.set(0, columns * rows);
        int[] trail = new int[(columns / 2 + 1) * (rows / 2 + 1)];
        int depth = 1;
        walls.clear(0);
        boolean advancing = true;
        while (depth > 0) {
            int at = trail[depth - 1];
            int next = dig(at, true);
            if (next != at) {
                trail[depth++] = next;
            } else {
                if (advancing && random.nextDouble() < LOOPS_PER_DEAD_END) {
                    dig(at, false);
                }
                depth--;
            }
            advancing = next != at;
        }
        return grid();
    }

    Grid rooms() {
        divide(0, 0, columns, rows);
        return grid();
    }

    /** Digs two cells on in a random direction, and returns where it has got to: nowhere new if no way is open. */
    private int dig(int from, boolean onlyIntoRock) {
        int[] ends = new int[WAYS.size()];
        int count = 0;
        for (Cell way : WAYS) {
            int x = from % columns + 2 * way.x();
            int y = from / columns + 2 * way.y();
            if (x >= 0 && y >= 0 && x < columns && y < rows && (!onlyIntoRock || walls.get(y * columns + x))) {
                ends[count++] = y * columns + x;
            }
        }
        int to = count == 0 ? from : ends[random.nextInt(count)];
        walls.clear((from + to) / 2);
        walls.clear(to);
        return to;
    }

    /** Splits an area across its longer side, by a wall with a door or two, until the rooms are small. */
    private void divide(int left, int top, int width, int height) {
        boolean upright = width > height;
        int span = upright ? width : height;
        int length = upright ? height : width;
        if (span <= Math.max(2 * SMALLEST_ROOM + 1, Math.min(columns, rows) / 12)) {
            return;
        }
        int split = SMALLEST_ROOM + 2 * random.nextInt((span - 2 * SMALLEST_ROOM + 1) / 2);
        int door = 2 * random.nextInt((length + 1) / 2);
        int otherDoor = 2 * random.nextInt((length + 1) / 2);
        for (int i = 0; i < length; i++) {
            set(left + (upright ? split : i), top + (upright ? i : split), i != door && i != otherDoor);
        }
        if (upright) {
            divide(left, top, split, height);
            divide(left + split + 1, top, width - split - 1, height);
        } else {
            divide(left, top, width, split);
            divide(left, top + split + 1, width, height - split - 1);
        }
    }

    private void set(int x, int y, boolean wall) {
        walls.set(y * columns + x, wall);
    }

    private Grid grid() {
        return Grid.of(columns, rows, (x, y) -> walls.get(y * columns + x) ? Grid.WALL : Grid.FLOOR);
    }
}

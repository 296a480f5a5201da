package glassroom.chapters.room.path;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.OPEN_LIST;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;

/** Asks which cell will be taken next, and makes small maps to ask it on. */
final class PathQuestions {
    private static final int MOST_ANSWERS = 200;

    private PathQuestions() {}

    /** A wall between the two ends, with a way round it and a few loose blocks. The open list, which would give the answers away, is hidden. */
    static Setup problem(Dice dice) {
        SeededRandom random = dice.roll();
        int wall = 3 + random.nextInt(2);
        int top = 1 + random.nextInt(2);
        Cell from = new Cell(1, 1 + random.nextInt(4));
        Cell to = new Cell(7, 1 + random.nextInt(4));
        Grid grid = Grid.of(9, 6, (x, y) -> {
            boolean inWall = x == wall && y >= top && y < top + 3;
            boolean loose = x == wall + 2 && y > 0 && random.nextInt(3) == 0;
            return inWall || loose ? Grid.WALL : Grid.FLOOR;
        });
        return Setup.DEFAULTS.with(GRID, grid).with(FROM, from).with(TO, to).with(OPEN_LIST, false);
    }
}

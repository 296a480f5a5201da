package glassroom.chapters.room.path.questions;

import static glassroom.chapters.room.path.PathSettings.FROM;
import static glassroom.chapters.room.path.PathSettings.GRID;
import static glassroom.chapters.room.path.PathSettings.TO;

import glassroom.chapters.room.path.PathInput;
import glassroom.chapters.room.path.history.SearchRecorder;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import java.util.Set;
import java.util.stream.Stream;

/** Makes small maps to ask questions on. */
public final class PathProblems {
    private PathProblems() {}

    /** One on which A* changes a parent, so that the question about that is not always answered with no. */
    public static Setup of(Dice dice) {
        SeededRandom random = dice.roll();
        return Stream.generate(() -> map(random))
                .filter(PathProblems::changesParent)
                .findFirst()
                .orElseThrow();
    }

    /** A wall between the two ends, with a way round it and a few loose blocks. */
    private static Setup map(SeededRandom random) {
        int wall = 2 + random.nextInt(2);
        int top = random.nextInt(3);
        Cell from = new Cell(0, random.nextInt(5));
        Cell to = new Cell(6, random.nextInt(5));
        Grid grid = Grid.of(7, 5, (x, y) -> {
            boolean inWall = x == wall && y >= top && y < top + 3;
            boolean loose = x == wall + 2 && y > 0 && random.nextInt(3) == 0;
            return inWall || loose ? Grid.WALL : Grid.FLOOR;
        });
        return Setup.DEFAULTS.with(GRID, grid).with(FROM, from).with(TO, to);
    }

    private static boolean changesParent(Setup setup) {
        return SearchRecorder.record(PathInput.of(setup), Set.of()).log.hasLowerings();
    }
}

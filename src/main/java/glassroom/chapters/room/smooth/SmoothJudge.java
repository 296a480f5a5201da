package glassroom.chapters.room.smooth;

import glassroom.lesson.check.Judge;
import glassroom.lesson.check.Simpler;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;

/** Judges a pulled path by its {@link Flaw}, so that it need not keep the very waypoints that ours does. */
final class SmoothJudge implements Judge<SmoothInput, List<Vec>, SmoothExercise.Methods> {
    private static final double CELL_PX = SmoothSettings.CELL_SIZE.initial();
    private static final double RADIUS = SmoothSettings.RADIUS.initial();
    private static final int COLUMNS = 8;
    private static final int ROWS = 6;

    @Override
    public List<SmoothInput> edgeCases() {
        return List.of(
                across("....", RADIUS),
                across("..../..../....", RADIUS),
                across("..../###./###.", RADIUS),
                across("..../#...", RADIUS),
                across("..../##..", RADIUS),
                // One waypoint, two, and no path.
                across(".", RADIUS),
                across("..", RADIUS),
                across(".#.", RADIUS),
                // Walls exactly at the radius are too near, on any side. Outside the grid there are none.
                along("####/....", 16, "16,48/48,48/80,48/112,48"),
                along("..../####", 16, "16,16/48,16/80,16/112,16"),
                along("#./#./#.", 16, "48,16/48,48/48,80"),
                along(".#/.#/.#", 16, "16,16/16,48/16,80"),
                across("....", 20),
                // The body is round at both ends of a line, and reaches no farther.
                along("#.....", 16, "48,16/80,16/112,16/144,16/176,16"),
                along("....#", 16, "16,16/48,16/80,16/112,16"),
                along("#...#", RADIUS, "48,16/80,16/112,16"),
                // A line that bends a little is a new line, and a path may leave the grid.
                along("...#/....", RADIUS, "16,16/48,16/80,48/112,48"),
                along("./././#", RADIUS, "-48,-80/80,-80/48,208"),
                along(".#./...", 0.5, "16,16/48,48/80,16"),
                // A line that is nearly through a wall is still clear for a thin body.
                along("..../#...", 0.5, "16,31/48,16/80,31"));
    }

    @Override
    public SmoothInput randomCase(SeededRandom random) {
        Cell from = new Cell(random.nextInt(COLUMNS), random.nextInt(ROWS));
        Cell to = new Cell(random.nextInt(COLUMNS), random.nextInt(ROWS));
        Grid walls = Grid.of(COLUMNS, ROWS, (x, y) -> random.nextInt(7) == 0 ? Grid.WALL : Grid.FLOOR)
                .with(from, Grid.FLOOR)
                .with(to, Grid.FLOOR);
        double size = random.pick(List.of(CELL_PX, CELL_PX, 20.0, 48.0));
        return SmoothInput.between(from, to, walls, random.nextInt(2, 22), size);
    }

    @Override
    public List<SmoothInput> simpler(SmoothInput input) {
        List<SmoothInput> usual = input.isGiven() || (input.radius() == RADIUS && input.cellSize() == CELL_PX)
                ? List.of()
                : List.of(SmoothInput.between(input.from(), input.to(), input.walls(), RADIUS, CELL_PX));
        return new Simpler<SmoothInput>()
                .also(usual)
                .cleared(input.walls(), walls -> among(walls, input))
                .all();
    }

    @Override
    public Optional<Text> difference(SmoothInput input, List<Vec> answer, List<Vec> right) {
        return Flaw.of(input, answer).map(flaw -> flaw.sentence(input));
    }

    @Override
    public boolean isAlike(SmoothInput input, List<Vec> answer, List<Vec> ofThePitfall) {
        return answer.equals(ofThePitfall);
    }

    private static SmoothInput among(Grid walls, SmoothInput input) {
        return input.isGiven()
                ? SmoothInput.along(input.path(), walls, input.radius(), input.cellSize())
                : SmoothInput.between(input.from(), input.to(), walls, input.radius(), input.cellSize());
    }

    /** From the top left to the bottom right. */
    private static SmoothInput across(String letters, double radius) {
        Grid walls = Types.GRID.parse(letters);
        return SmoothInput.between(
                new Cell(0, 0), new Cell(walls.width() - 1, walls.height() - 1), walls, radius, CELL_PX);
    }

    private static SmoothInput along(String letters, double radius, String points) {
        return SmoothInput.along(new PointsType().parse(points), Types.GRID.parse(letters), radius, CELL_PX);
    }
}

package glassroom.algo.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.math.Vec;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisionTest {
    private static final Vision OPEN = new Vision(160, 55, Types.GRID.parse("."), 32);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            170 | 55  | -100 | -17.6 | 19.98183  |
            0   | 55  | 17   | 98    | 80.15887  | ANGLE
            90  | 45  | 100  | 100   | -45       |
            0   | 55  | 160  | 0     | 0         |
            0   | 55  | 161  | 0     | 0         | RANGE
            0   | 55  | -200 | 0     | 180       | RANGE
            0   | 135 | -50  | 87    | 119.88653 |
            0   | 180 | -50  | 0     | 180       |
            -90 | 0   | 0    | 0     | 0         |
            890 | 55  | -100 | -17.6 | 19.98183  |
            """)
    void theRangeIsTestedAndThenTheAngle(
            double facing, double half, double x, double y, double angle, Vision.@Nullable Check stoppedBy) {
        Vision.Sight sight =
                new Vision(160, half, OPEN.walls(), 32).look(Vec.ZERO, facing, new Vec(x, y), Probe.SILENT);
        assertThat(sight.angle()).isCloseTo(angle, within(1e-4));
        assertThat(sight.stoppedBy()).isEqualTo(stoppedBy);
    }

    @Test
    void nobodyPeeksBetweenWallsThatMeetAtACorner() {
        Vision vision = new Vision(160, 55, Types.GRID.parse(".#/#."), 32);
        assertThat(vision.look(new Vec(16, 16), 45, new Vec(48, 48), Probe.SILENT)
                        .stoppedBy())
                .isEqualTo(Vision.Check.WALL);
        assertThat(vision.look(new Vec(16, 16), 45, new Vec(48, 48), bug("no-ray"))
                        .sees())
                .isTrue();
    }

    @Test
    void theAnglePitfallsBlindAndWidenTheCone() {
        assertThat(OPEN.look(Vec.ZERO, 170, new Vec(-100, -17.6), bug("unwrapped-angle"))
                        .sees())
                .isFalse();
        assertThat(OPEN.look(Vec.ZERO, 0, new Vec(17, 98), bug("unnormalized-dot"))
                        .sees())
                .isTrue();
    }

    /** The ends lie on half cells, in the grid and round it, so that many rays graze an edge or a corner. */
    @Property(seed = "1", tries = 500)
    void aRayFindsEveryCellThatItTouchesFromEitherEnd(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = Grid.of(6, 5, (x, y) -> Grid.FLOOR);
        Vec from = new Vec(16 * random.nextInt(-4, 17), 16 * random.nextInt(-4, 15));
        Vec to = new Vec(16 * random.nextInt(-4, 17), 16 * random.nextInt(-4, 15));
        List<Cell> touched = IntStream.range(0, 30)
                .mapToObj(i -> new Cell(i % 6, i / 6))
                .filter(cell -> cell.box(32).touches(from, to))
                .toList();
        assertThat(new Ray(from, to).cells(grid, 32)).containsExactlyInAnyOrderElementsOf(touched);
        assertThat(new Ray(to, from).cells(grid, 32)).containsExactlyInAnyOrderElementsOf(touched);
    }

    @Test
    void aRayGivesItsNearestCellFirst() {
        assertThat(new Ray(new Vec(80, 16), new Vec(16, 16)).cells(Types.GRID.parse("..."), 32))
                .containsExactly(new Cell(2, 0), new Cell(1, 0), new Cell(0, 0));
    }

    private static Probe bug(String id) {
        return Probe.silent(Set.of(id));
    }
}

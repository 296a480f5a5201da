package glassroom.algo.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.room.Vision.Cone;
import glassroom.algo.room.Vision.Sight;
import glassroom.algo.room.Vision.Verdict;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisionTest {
    private static final Grid OPEN = Types.GRID.parse(".");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            170 | 55  | -100 | -17.6 | 19.98183  | SEEN
            0   | 55  | 17   | 98    | 80.15887  | ANGLE
            90  | 45  | 100  | 100   | -45       | SEEN
            0   | 55  | 160  | 0     | 0         | SEEN
            0   | 55  | 161  | 0     | 0         | RANGE
            0   | 55  | -200 | 0     | 180       | RANGE
            0   | 135 | -50  | 87    | 119.88653 | SEEN
            0   | 180 | -50  | 0     | 180       | SEEN
            -90 | 0   | 0    | 0     | 0         | SEEN
            890 | 55  | -100 | -17.6 | 19.98183  | SEEN
            """)
    void theRangeIsTestedAndThenTheAngle(
            double facing, double half, double x, double y, double angle, Verdict verdict) {
        Sight sight = Vision.look(new Cone(Vec.ZERO, facing, 160, half), new Vec(x, y), OPEN, 32, Probe.SILENT);
        assertThat(sight.angle()).isCloseTo(angle, within(1e-4));
        assertThat(sight.verdict()).isEqualTo(verdict);
    }

    @Test
    void nobodyPeeksBetweenWallsThatMeetAtACorner() {
        Cone cone = new Cone(new Vec(16, 16), 45, 160, 55);
        Grid walls = Types.GRID.parse(".#/#.");
        assertThat(Vision.look(cone, new Vec(48, 48), walls, 32, Probe.SILENT).verdict())
                .isEqualTo(Verdict.WALL);
        assertThat(Vision.look(cone, new Vec(48, 48), walls, 32, bug("no-ray")).sees())
                .isTrue();
    }

    @Test
    void theAnglePitfallsBlindAndWidenTheCone() {
        assertThat(Vision.look(new Cone(Vec.ZERO, 170, 160, 55), new Vec(-100, -17.6), OPEN, 32, bug("unwrapped-angle"))
                        .sees())
                .isFalse();
        assertThat(Vision.look(new Cone(Vec.ZERO, 0, 160, 55), new Vec(17, 98), OPEN, 32, bug("unnormalized-dot"))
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
        assertThat(GridRay.cells(from, to, grid, 32)).containsExactlyInAnyOrderElementsOf(touched);
        assertThat(GridRay.cells(to, from, grid, 32)).containsExactlyInAnyOrderElementsOf(touched);
    }

    @Test
    void aRayGivesItsNearestCellFirst() {
        assertThat(GridRay.cells(new Vec(80, 16), new Vec(16, 16), Types.GRID.parse("..."), 32))
                .containsExactly(new Cell(2, 0), new Cell(1, 0), new Cell(0, 0));
    }

    private static Probe bug(String id) {
        return Probe.silent(Set.of(id));
    }
}

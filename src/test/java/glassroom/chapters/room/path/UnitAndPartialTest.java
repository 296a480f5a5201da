package glassroom.chapters.room.path;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.algo.search.SearchResult;
import glassroom.lesson.Calls;
import glassroom.lesson.Run;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.text.Language;
import glassroom.text.Text;
import glassroom.trace.Probe;
import glassroom.trace.Values;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class UnitAndPartialTest {
    private static final PathTopic PATH = PathTopic.TOPIC;
    private static final String DOOR =
            "grid=...#.../......./...#.../...#.../......./....... from=0,0 to=5,0 diagonals=never";

    @Test
    void aLargeUnitGoesRoundADoorThatIsTooNarrow() {
        assertThat(result(DOOR).number("cost")).isEqualTo(7);
        assertThat(result(DOOR + " unit=2").number("cost")).isEqualTo(13);
        assertThat(result(DOOR + " unit=2").number("walls")).isEqualTo(3);
        assertThat(result(DOOR + " unit=3").flag("found")).isFalse();
    }

    @Test
    void anEndWithNoRoomSaysSo() {
        assertThat(Language.EN.say(Text.plain(
                        result("grid=.../... from=0,0 to=2,0 unit=2").asMap().get("notes"))))
                .contains("does not fit at the goal");
    }

    @Test
    void aPartialPathGoesAsNearAsItCan() {
        for (String more : List.of("to=4,0", "to=3,0", "to=4,0 algorithm=jps", "to=4,0 algorithm=dijkstra")) {
            Values result = result("grid=...#./...#. from=0,0 partial=true " + more);

            assertThat(result.flag("found")).isFalse();
            assertThat(result.number("cost")).isEqualTo(2);
            assertThat(result.asMap().get("cells")).isEqualTo(List.of(new Cell(0, 0), new Cell(1, 0), new Cell(2, 0)));
        }
    }

    @Test
    void ofEquallyNearCellsTheCheaperWins() {
        Setup setup = PATH.complete(PATH.read("grid=...../.###./.#.#./.###./..... from=4,3 to=2,2 partial=true"));
        Run run = PATH.run(setup);

        assertThat(run.step(run.size() - 1).values().get("nearest", Cell.class)).isEqualTo(new Cell(4, 2));
        assertThat(Language.EN.say(run.summary())).contains("ends at (4, 2)");
    }

    @Property(tries = 200, seed = "1")
    void theUnitNeverCoversAWallAndNoReachableCellIsNearer(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int unit) {
        SeededRandom random = new Dice(seed).roll();
        Grid ground = Grid.of(
                9, 8, (x, y) -> (x >= unit || y >= unit) && random.nextInt(4 * unit) == 0 ? Grid.WALL : Grid.FLOOR);
        Cell goal = new Cell(random.nextInt(9), random.nextInt(8));
        Setup whole = PATH.read("from=0,0 heuristic=chebyshev unit=" + unit).with(PathSettings.GRID, ground);
        List<Cell> path = search(whole.with(PathSettings.PARTIAL, true), goal).cells();

        for (Cell cell : path) {
            IntStream.range(0, unit * unit)
                    .mapToObj(part -> cell.plus(part % unit, part / unit))
                    .forEach(covered -> assertThat(ground.contains(covered) && !ground.isWall(covered))
                            .isTrue());
        }
        int left = steps(path.get(path.size() - 1), goal);
        IntStream.range(0, 72)
                .mapToObj(cell -> new Cell(cell % 9, cell / 9))
                .filter(cell -> steps(cell, goal) < left)
                .forEach(nearer -> assertThat(search(whole, nearer).found()).isFalse());
    }

    private static int steps(Cell from, Cell to) {
        return from.lineTo(to).size() - 1;
    }

    private static SearchResult search(Setup setup, Cell goal) {
        return Calls.reference(PATH, PATH.input(PATH.complete(setup.with(PathSettings.TO, goal))));
    }

    private static Values result(String assignments) {
        return PATH.result(PATH.complete(PATH.read(assignments)), Probe.SILENT);
    }
}

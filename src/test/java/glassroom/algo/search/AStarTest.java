package glassroom.algo.search;

import static glassroom.algo.search.TestSearches.USUAL;
import static glassroom.algo.search.TestSearches.across;
import static glassroom.algo.search.TestSearches.between;
import static glassroom.algo.search.TestSearches.using;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.search.fast.Costs;
import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.Heuristic;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Terrain;
import glassroom.algo.search.fast.Ties;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Grid;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AStarTest {
    private static final double ROOT_TWO = Math.sqrt(2);

    @ParameterizedTest
    @CsvSource({
        "NEVER, 2, false",
        "ALWAYS, 1.41421, true",
        "ONE_FREE, 1.41421, false",
        "BOTH_FREE, 2, false",
    })
    void theDiagonalRuleDecidesAtCorners(Diagonals rule, double pastOneWall, boolean betweenTwoWalls) {
        SearchRules rules = using(SearchKind.ASTAR, rule);
        assertThat(across(".#/..", rules).cost()).isCloseTo(pastOneWall, within(1e-4));
        assertThat(across(".#/#.", rules).found()).isEqualTo(betweenTwoWalls);
    }

    @Test
    void aStartThatIsTheGoalIsAPathOfOneCell() {
        assertThat(across(".", USUAL)).isEqualTo(new SearchResult(List.of(new Cell(0, 0)), 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#..", "..#", "#", ".#."})
    void aWallAtAnEndOrBetweenMeansNoPath(String row) {
        assertThat(across(row, USUAL).found()).isFalse();
    }

    @Test
    void aStepCostsTheWeightOfTheCellEntered() {
        assertThat(across("9.3", USUAL).cost()).isEqualTo(4);
        assertThat(across(".9./...", USUAL).cost()).isEqualTo(1 + ROOT_TWO);
    }

    @Test
    void equalCostsTieSoOpenGroundIsCrossedWithNoWastedCell() {
        Grid open = Grid.of(2048, 900, (x, y) -> Grid.FLOOR);
        assertThat(between(open, new Cell(0, 0), new Cell(2047, 899), USUAL).expanded())
                .isEqualTo(2047);
    }

    @Test
    void aRootThatIsWholeDiagonalsEqualsTheirSum() {
        assertThat(Costs.sqrt(50)).isEqualTo(5 * Costs.SQRT_2);
    }

    @Test
    void breadthFirstCountsMovesAndNotWeights() {
        assertThat(across("..../.99.", using(SearchKind.BFS, Diagonals.NEVER)).cells())
                .hasSize(5);
        assertThat(across("..../.99./.99.", using(SearchKind.BFS, Diagonals.ALWAYS))
                        .cells())
                .hasSize(4);
    }

    @Test
    void jumpPointsGiveWayToAStarWhereTheyDoNotApply() {
        assertThat(using(SearchKind.JPS, Diagonals.NEVER).fitting(false).algorithm())
                .isEqualTo(SearchKind.ASTAR);
        assertThat(across(".9./...", using(SearchKind.JPS, Diagonals.ALWAYS)).cost())
                .isEqualTo(1 + ROOT_TWO);
    }

    @Test
    void jumpPointsListEveryCellButExpandFew() {
        SearchResult trail = across("......../......../........", using(SearchKind.JPS, Diagonals.BOTH_FREE));
        assertThat(trail.cells()).hasSize(8);
        assertThat(trail.expanded()).isEqualTo(2);
    }

    @Test
    void godotsTiesGiveThePathInItsManual() {
        SearchRules godot = new SearchRules(SearchKind.ASTAR, Diagonals.ALWAYS, Heuristic.EUCLIDEAN, Ties.GODOT);
        assertThat(between(Grid.of(32, 32, (x, y) -> Grid.FLOOR), new Cell(0, 0), new Cell(3, 4), godot)
                        .cells())
                .containsExactly(new Cell(0, 0), new Cell(1, 1), new Cell(2, 2), new Cell(3, 3), new Cell(3, 4));
    }

    @ParameterizedTest
    @CsvSource({
        "NEVER, CHEBYSHEV, .........../.........../.........../.........../.........../..........., 54 44 43 33 32 22 12 11 10 00",
        "ALWAYS, EUCLIDEAN, #.3#35/....../2..2.#/35.5.2/...3../.2#3#./...#52/53..../#5#2#./.2.#../55..#., 37 47 56 55 54 43 42 51 50",
    })
    void godotsTiesGiveThePathsThatGodotGave(Diagonals diagonals, Heuristic heuristic, String rows, String digits) {
        List<Cell> path = Stream.of(digits.split(" "))
                .map(xy -> new Cell(xy.charAt(0) - '0', xy.charAt(1) - '0'))
                .toList();
        SearchRules godot = new SearchRules(SearchKind.ASTAR, diagonals, heuristic, Ties.GODOT);
        assertThat(between(Types.GRID.parse(rows), path.get(0), path.get(path.size() - 1), godot)
                        .cells())
                .isEqualTo(path);
    }

    @Test
    void godotsHeapDecidesBetweenEqualPaths() {
        SearchRules godot = new SearchRules(SearchKind.ASTAR, Diagonals.ALWAYS, Heuristic.EUCLIDEAN, Ties.GODOT);
        SearchRules exact = new SearchRules(SearchKind.ASTAR, Diagonals.ALWAYS, Heuristic.EUCLIDEAN, Ties.EXACT);
        String field = "........../".repeat(5);
        assertThat(across(field, godot).cells())
                .isNotEqualTo(across(field, exact).cells());
        assertThat(across(field, godot).cost()).isEqualTo(across(field, exact).cost());
    }

    /** The paths are those of version 1, on which saved play relies. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            ASTAR, OCTILE, 7, 02 12 21 31 41 52 62
            ASTAR, EUCLIDEAN, 12, 02 12 21 31 41 52 62
            ASTAR, MANHATTAN, 7, 02 12 21 31 41 52 62
            DIJKSTRA, OCTILE, 32, 02 12 21 31 41 51 62
            BFS, OCTILE, 31, 02 12 21 31 41 51 62
            GREEDY, OCTILE, 7, 02 12 21 31 41 52 62
            JPS, OCTILE, 4, 02 11 21 31 41 52 62
            """)
    void eachSearchKeepsItsOrderOfTies(SearchKind kind, Heuristic heuristic, int expanded, String digits) {
        SearchRules rules = new SearchRules(kind, Diagonals.BOTH_FREE, heuristic, Ties.EXACT);
        SearchResult result = between(
                Types.GRID.parse("......./......./...#.../......./......."), new Cell(0, 2), new Cell(6, 2), rules);
        assertThat(result.cells()).map(cell -> cell.x() + "" + cell.y()).containsExactly(digits.split(" ", -1));
        assertThat(result.expanded()).isEqualTo(expanded);
    }

    @Test
    void aCellsColumnAndRowAreExactOnTheLargestMaps() {
        for (int width : new int[] {1, 3, Grid.LONGEST_SIDE - 1, Grid.LONGEST_SIDE}) {
            Terrain map = new Terrain(Grid.of(width, Grid.LONGEST_SIDE, (x, y) -> Grid.WALL), Diagonals.NEVER);
            assertThat(IntStream.range(0, map.size())
                            .filter(cell -> map.y(cell) != cell / width)
                            .count())
                    .isZero();
        }
    }

    @Test
    void wipedWallsAreWalkedThrough() {
        assertThat(across("..#.#", USUAL, "walls-wiped").cost()).isEqualTo(4);
    }

    @Test
    void stoppingOnDiscoveryPaysForADiagonalIntoAHeavyGoal() {
        assertThat(across("../.9", USUAL).cost()).isEqualTo(10);
        assertThat(across("../.9", USUAL, "stop-on-discovery").cost()).isEqualTo(9 * ROOT_TWO);
    }
}

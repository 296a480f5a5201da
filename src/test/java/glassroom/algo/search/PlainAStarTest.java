package glassroom.algo.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassroom.algo.search.fast.Diagonals;
import glassroom.algo.search.fast.PathMap;
import glassroom.algo.search.fast.PathMaps;
import glassroom.algo.search.fast.SearchKind;
import glassroom.algo.search.fast.Terrain;
import glassroom.lesson.settings.Types;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.Grid;
import glassroom.math.SeededRandom;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The plain search and its map, against the fast ones. */
class PlainAStarTest {
    @Property(seed = "1", tries = 400)
    void findsPathsAsCheapAsTheFastSearch(@ForAll long seed, @ForAll Diagonals rule, @ForAll boolean wiped) {
        SeededRandom random = new Dice(seed).roll();
        Grid grid = grid(random);
        Cell from = new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
        Cell to = new Cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
        String[] pitfalls = wiped ? new String[] {"walls-wiped"} : new String[0];
        SearchResult fast = TestSearches.between(grid, from, to, TestSearches.using(SearchKind.ASTAR, rule), pitfalls);

        PathMap map = PathMaps.of(grid, rule);
        List<Cell> path = PlainAStar.findPath(map, from, to, Probe.silent(Set.of(pitfalls)));

        PathMap walked = wiped ? map.rebuilt() : map;
        double cost = IntStream.range(1, path.size())
                .mapToDouble(i -> walked.cost(path.get(i - 1), path.get(i)))
                .sum();
        assertThat(!path.isEmpty()).isEqualTo(fast.found());
        assertThat(cost).isCloseTo(fast.cost(), within(1e-9));
    }

    @Property(seed = "1", tries = 40)
    void aCellsNeighboursAreItsStepsInTheSameOrder(@ForAll long seed, @ForAll Diagonals rule) {
        Terrain terrain = new Terrain(grid(new Dice(seed).roll()), rule);
        PathMap map = PathMaps.of(terrain.grid(), rule);
        IntStream.range(0, terrain.size())
                .forEach(cell -> assertThat(map.neighbours(terrain.cell(cell)))
                        .isEqualTo(Stream.of(terrain.steps(cell))
                                .map(move -> terrain.cell(terrain.after(cell, move)))
                                .toList()));
    }

    @Test
    void theMapAnswersForAnyCell() {
        PathMap map = PathMaps.of(Types.GRID.parse(".3./#.."), Diagonals.BOTH_FREE);
        Cell corner = new Cell(0, 0);
        Cell far = new Cell(Integer.MIN_VALUE, Integer.MAX_VALUE);
        assertThat(map.isWall(far)).isTrue();
        assertThat(map.rebuilt().isWall(far)).isTrue();
        assertThat(map.neighbours(far)).isEmpty();
        assertThat(map.cost(corner, new Cell(1, 0))).isEqualTo(3);
        assertThat(List.of(far, corner, new Cell(0, 1), new Cell(1, 1), new Cell(2, 0), new Cell(-1, 0)))
                .allSatisfy(barred -> assertThat(map.cost(corner, barred)).isInfinite());
    }

    private static Grid grid(SeededRandom random) {
        int heaviest = random.pick(List.of(1, 2, Grid.HEAVIEST));
        return Grid.of(
                random.nextInt(1, 25),
                random.nextInt(1, 25),
                (x, y) -> random.nextInt(4) == 0 ? Grid.WALL : random.nextInt(1, heaviest + 1));
    }
}

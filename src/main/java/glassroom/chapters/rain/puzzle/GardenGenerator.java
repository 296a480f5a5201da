package glassroom.chapters.rain.puzzle;

import glassroom.chapters.rain.board.PipeBoard;
import glassroom.chapters.rain.board.PipeTile;
import glassroom.chapters.rain.board.TileEdge;
import glassroom.chapters.rain.board.TileKind;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes gardens that can be solved and are not yet: it grows a tree of pipes, hides it among decoys, and shuffles. */
public final class GardenGenerator {
    public static final int SMALLEST = 5;
    public static final int LARGEST = 15;

    private static final int FEWEST_TURNS = 3;
    /** Eight turns for 25 tiles, which ten seconds allow. */
    private static final double MOST_TURNS_PER_TILE = 0.32;

    private static final double ROCK_SHARE = 0.1;
    /** How often a branch grows from its tip, which makes it wind. */
    private static final double WINDING = 0.75;

    private static final List<TileKind> DECOYS =
            List.of(TileKind.I, TileKind.I, TileKind.I, TileKind.L, TileKind.L, TileKind.L, TileKind.L, TileKind.T);

    public record Puzzle(PipeBoard board, WateringPlan plan) {}

    private final SeededRandom random;
    private final int size;
    private final Map<Cell, TileKind> fixed = new LinkedHashMap<>();
    /** For each tile of the tree but its sources, the edge that leads toward its source. */
    private final Map<Cell, TileEdge> upstream = new LinkedHashMap<>();

    private GardenGenerator(SeededRandom random, int size) {
        this.random = random;
        this.size = size;
    }

    public static Puzzle generate(Dice dice, int size) {
        SeededRandom random = dice.roll();
        while (true) {
            Optional<Puzzle> puzzle = new GardenGenerator(random, size).attempt();
            if (puzzle.isPresent()) {
                return puzzle.get();
            }
        }
    }

    /** With every pipe turned at random. */
    public static PipeBoard shuffled(PipeBoard board, SeededRandom random) {
        return board.map(tile -> tile.kind().isPipe() ? tile.turned(random.nextInt(4)) : tile);
    }

    private Optional<Puzzle> attempt() {
        List<Cell> cells = new ArrayList<>(PipeBoard.cells(size, size));
        random.shuffle(cells);
        List<Cell> sources = cells.subList(0, 1 + size / 7);
        sources.forEach(cell -> fixed.put(cell, TileKind.S));
        cells.stream()
                .skip(sources.size())
                .limit((long) (ROCK_SHARE * cells.size()))
                .forEach(cell -> fixed.put(cell, TileKind.R));
        grow(sources);

        Map<Cell, Integer> needs = new LinkedHashMap<>();
        for (Cell plant : leaves(size / 2 - random.nextInt(2))) {
            fixed.put(plant, TileKind.P);
            for (TileEdge edge = upstream.get(plant); edge != null; edge = upstream.get(edge.next())) {
                needs.merge(edge.tile(), edge.side().bit(), (old, bit) -> old | bit);
                needs.merge(edge.next(), edge.side().opposite().bit(), (old, bit) -> old | bit);
            }
        }
        if (!sources.stream().allMatch(needs::containsKey)) {
            return Optional.empty();
        }
        PipeBoard board = shuffled(PipeBoard.of(size, size, cell -> tile(cell, needs.getOrDefault(cell, 0))), random);
        return GardenSolver.solve(board, Optional.of(new WateringPlan(Map.copyOf(needs))))
                .plan()
                .filter(plan -> plan.cost(board) >= Math.max(FEWEST_TURNS, size - 1))
                .filter(plan -> plan.cost(board) <= MOST_TURNS_PER_TILE * cells.size())
                .filter(plan -> !WetTiles.includeEveryPlant(board))
                .map(plan -> new Puzzle(board, plan));
    }

    private void grow(List<Cell> sources) {
        List<Cell> tips = new ArrayList<>(sources);
        while (!tips.isEmpty()) {
            int picked = random.nextDouble() < WINDING ? tips.size() - 1 : random.nextInt(tips.size());
            Cell tip = tips.get(picked);
            List<TileEdge> ways = TileEdge.around(tip).stream()
                    .filter(edge -> isFree(edge.next()))
                    .toList();
            // A source has one opening, so it grows one branch.
            if (ways.isEmpty() || fixed.containsKey(tip)) {
                tips.remove(picked);
            }
            if (!ways.isEmpty()) {
                TileEdge way = random.pick(ways);
                upstream.put(way.next(), way.reversed());
                tips.add(way.next());
            }
        }
    }

    private boolean isFree(Cell cell) {
        boolean inside = Math.min(cell.x(), cell.y()) >= 0 && Math.max(cell.x(), cell.y()) < size;
        return inside && !fixed.containsKey(cell) && !upstream.containsKey(cell);
    }

    /** Some ends of branches, none of them next to its source. */
    private List<Cell> leaves(int most) {
        Set<Cell> inner = upstream.values().stream().map(TileEdge::next).collect(Collectors.toUnmodifiableSet());
        List<Cell> leaves = upstream.values().stream()
                .filter(edge -> !inner.contains(edge.tile()) && upstream.containsKey(edge.next()))
                .map(TileEdge::tile)
                .collect(Collectors.toCollection(ArrayList::new));
        random.shuffle(leaves);
        return leaves.subList(0, Math.min(most, leaves.size()));
    }

    /** The tile with just the needed openings, or a rock or a decoy off the tree. */
    private PipeTile tile(Cell cell, int needed) {
        if (needed == 0) {
            return new PipeTile(fixed.getOrDefault(cell, random.pick(DECOYS)), 0);
        }
        Stream<TileKind> kinds = fixed.containsKey(cell) ? Stream.of(fixed.get(cell)) : Stream.of(TileKind.values());
        return kinds.flatMap(kind -> IntStream.range(0, 4).mapToObj(turns -> new PipeTile(kind, turns)))
                .filter(tile -> tile.mask() == needed)
                .findFirst()
                .orElseThrow();
    }
}

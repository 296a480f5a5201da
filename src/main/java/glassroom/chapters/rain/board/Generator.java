package glassroom.chapters.rain.board;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Kind;
import glassroom.algo.rain.Tile;
import glassroom.math.Cell;
import glassroom.math.Dice;
import glassroom.math.SeededRandom;
import glassroom.trace.Probe;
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
public final class Generator {
    public static final int SMALLEST = 5;
    public static final int LARGEST = 15;

    private static final int FEWEST_TURNS = 3;
    /** Eight turns for 25 tiles, which ten seconds allow. */
    private static final double MOST_TURNS_PER_TILE = 0.32;

    private static final double ROCK_SHARE = 0.1;
    /** How often a branch grows from its tip, which makes it wind. */
    private static final double WINDING = 0.75;

    private static final List<Kind> DECOYS = List.of(Kind.I, Kind.I, Kind.I, Kind.L, Kind.L, Kind.L, Kind.L, Kind.T);

    public record Puzzle(Board board, Plan plan) {}

    private final SeededRandom random;
    private final int size;
    private final Map<Cell, Kind> fixed = new LinkedHashMap<>();
    /** For each tile of the tree but its sources, the edge that leads toward its source. */
    private final Map<Cell, Edge> upstream = new LinkedHashMap<>();

    private Generator(SeededRandom random, int size) {
        this.random = random;
        this.size = size;
    }

    public static Puzzle generate(Dice dice, int size) {
        SeededRandom random = dice.roll();
        while (true) {
            Optional<Puzzle> puzzle = new Generator(random, size).attempt();
            if (puzzle.isPresent()) {
                return puzzle.get();
            }
        }
    }

    /** With every pipe turned at random. */
    public static Board shuffled(Board board, SeededRandom random) {
        return board.map(tile -> tile.kind().isPipe() ? tile.turned(random.nextInt(4)) : tile);
    }

    private Optional<Puzzle> attempt() {
        List<Cell> cells = new ArrayList<>(Board.cells(size, size));
        random.shuffle(cells);
        List<Cell> sources = cells.subList(0, 1 + size / 7);
        sources.forEach(cell -> fixed.put(cell, Kind.S));
        cells.stream()
                .skip(sources.size())
                .limit((long) (ROCK_SHARE * cells.size()))
                .forEach(cell -> fixed.put(cell, Kind.R));
        grow(sources);

        Map<Cell, Integer> needs = new LinkedHashMap<>();
        for (Cell plant : leaves(size / 2 - random.nextInt(2))) {
            fixed.put(plant, Kind.P);
            for (Edge edge = upstream.get(plant); edge != null; edge = upstream.get(edge.next())) {
                needs.merge(edge.tile(), edge.side().bit(), (old, bit) -> old | bit);
                needs.merge(edge.next(), edge.side().opposite().bit(), (old, bit) -> old | bit);
            }
        }
        if (!sources.stream().allMatch(needs::containsKey)) {
            return Optional.empty();
        }
        Board board = shuffled(Board.of(size, size, cell -> tile(cell, needs.getOrDefault(cell, 0))), random);
        return Solver.solve(board, Optional.of(new Plan(Map.copyOf(needs))))
                .plan()
                .filter(plan -> plan.cost(board) >= Math.max(FEWEST_TURNS, size - 1))
                .filter(plan -> plan.cost(board) <= MOST_TURNS_PER_TILE * cells.size())
                .filter(plan -> !Spread.of(board, Probe.SILENT).watered())
                .map(plan -> new Puzzle(board, plan));
    }

    private void grow(List<Cell> sources) {
        List<Cell> tips = new ArrayList<>(sources);
        while (!tips.isEmpty()) {
            int picked = random.nextDouble() < WINDING ? tips.size() - 1 : random.nextInt(tips.size());
            Cell tip = tips.get(picked);
            List<Edge> ways = Edge.around(tip).stream()
                    .filter(edge -> isFree(edge.next()))
                    .toList();
            // A source has one opening, so it grows one branch.
            if (ways.isEmpty() || fixed.containsKey(tip)) {
                tips.remove(picked);
            }
            if (!ways.isEmpty()) {
                Edge way = ways.get(random.nextInt(ways.size()));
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
        Set<Cell> inner = upstream.values().stream().map(Edge::next).collect(Collectors.toUnmodifiableSet());
        List<Cell> leaves = upstream.values().stream()
                .filter(edge -> !inner.contains(edge.tile()) && upstream.containsKey(edge.next()))
                .map(Edge::tile)
                .collect(Collectors.toCollection(ArrayList::new));
        random.shuffle(leaves);
        return leaves.subList(0, Math.min(most, leaves.size()));
    }

    /** The tile with just the needed openings, or a rock or a decoy off the tree. */
    private Tile tile(Cell cell, int needed) {
        if (needed == 0) {
            return new Tile(fixed.getOrDefault(cell, DECOYS.get(random.nextInt(DECOYS.size()))), 0);
        }
        Stream<Kind> kinds = fixed.containsKey(cell) ? Stream.of(fixed.get(cell)) : Stream.of(Kind.values());
        return kinds.flatMap(kind -> IntStream.range(0, 4).mapToObj(turns -> new Tile(kind, turns)))
                .filter(tile -> tile.mask() == needed)
                .findFirst()
                .orElseThrow();
    }
}

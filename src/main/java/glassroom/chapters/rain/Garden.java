package glassroom.chapters.rain;

import glassroom.algo.rain.Board;
import glassroom.algo.rain.Masks;
import glassroom.algo.rain.Tile;
import glassroom.chapters.rain.board.Edge;
import glassroom.chapters.rain.board.Plan;
import glassroom.chapters.rain.board.Solver;
import glassroom.chapters.rain.board.Spread;
import glassroom.chapters.rain.board.Turn;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.trace.Probe;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The pipes as the player has turned them, and the water that they would carry.
 *
 * @param spins the latest turns, oldest first
 * @param plan the best way that is known to solve it
 */
record Garden(Board board, Water water, List<Spin> spins, Optional<Plan> plan) {
    private static final int SPIN_TICKS = 9;

    /** @param from the tile before the turn */
    record Spin(Turn turn, Tile from, int tick) {}

    static Garden of(Level level, Setup setup) {
        return new Garden(
                level.board(),
                Water.poured(flood(level.board(), setup), 0),
                List.of(),
                level.answer().plan());
    }

    /** Floods the board as its masks have it, which under a pitfall is not as it looks. */
    private static Spread flood(Board board, Setup setup) {
        Probe probe = setup.silentProbe();
        return Spread.of(
                board.map(tile -> withMask(tile, Masks.turned(tile.kind().mask(), tile.turns(), probe))), probe);
    }

    private static Tile withMask(Tile tile, int mask) {
        return tile.mask() == mask ? tile : withMask(tile.turned(1), mask);
    }

    Spread spread() {
        return water.spread();
    }

    /** A flood that never ends waters nothing, because the game would hang in it. */
    boolean isWatered() {
        return spread().finished() && spread().watered();
    }

    Garden turned(Turn turn, int tick, Setup setup) {
        List<Spin> latest = Stream.concat(
                        spins.stream().filter(spin -> tick - spin.tick() < SPIN_TICKS),
                        Stream.of(new Spin(turn, board.tile(turn.cell()), tick)))
                .toList();
        return new Garden(board.turned(turn.cell(), turn.quarters()), water, latest, plan)
                .reflooded(tick + SPIN_TICKS, setup);
    }

    Garden reflooded(int tick, Setup setup) {
        return with(water.following(flood(board, setup), tick));
    }

    Garden with(Water newWater) {
        return new Garden(board, newWater, spins, plan);
    }

    /** With the plan that is nearest to the pipes as they stand. */
    Garden replanned() {
        return new Garden(board, water, spins, Solver.solve(board, plan).plan());
    }

    /** The degrees that a tile has yet to turn. */
    double tilt(Cell cell, int tick) {
        double tilt = 0;
        for (Spin spin : spins) {
            double left = Math.max(0, 1 - (double) (tick - spin.tick()) / SPIN_TICKS);
            tilt -= spin.turn().cell().equals(cell) ? 90 * spin.turn().quarters() * left * left : 0;
        }
        return tilt;
    }

    Optional<Spin> lastSpin() {
        return spins.stream().reduce((earlier, later) -> later);
    }

    /** Where the water stopped on its way to a dry plant. */
    Optional<Edge> breakBefore(Cell plant) {
        return spread().breakBefore(plant, plan);
    }
}

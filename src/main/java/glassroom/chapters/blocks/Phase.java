package glassroom.chapters.blocks;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Well;
import glassroom.lesson.input.Key;
import java.util.List;
import java.util.Set;

/** What the game is doing. */
sealed interface Phase {
    /**
     * A piece is in the player's hands.
     *
     * @param waited ticks since it last fell a row
     * @param rested ticks that it has lain on something
     * @param reprieves how many more moves will start the lock delay afresh, so that it cannot be put off for ever
     * @param lowest the lowest row that its box has reached
     */
    record Falling(Piece piece, int waited, int rested, int reprieves, int lowest) implements Phase {
        static final int REPRIEVES = 15;

        static Falling of(Piece piece) {
            return new Falling(piece, 0, 0, REPRIEVES, piece.at().y());
        }

        /** After a shift or a turn. */
        Falling steered(Piece moved) {
            boolean reprieved = rested > 0 && reprieves > 0;
            return new Falling(moved, waited, reprieved ? 0 : rested, reprieved ? reprieves - 1 : reprieves, lowest);
        }

        Falling fallen(Piece lower) {
            return lower.at().y() > lowest ? of(lower) : new Falling(lower, 0, rested, reprieves, lowest);
        }

        Falling waiting() {
            return new Falling(piece, waited + 1, rested, reprieves, lowest);
        }

        Falling resting() {
            return new Falling(piece, 0, rested + 1, reprieves, lowest);
        }
    }

    /**
     * Full rows are going.
     *
     * @param before the well with those rows still in it
     * @param early turns and holds pressed meanwhile, which the next piece obeys
     */
    record Clearing(Well before, List<Integer> rows, int age, Set<Key> early) implements Phase {
        static final int TICKS = 20;
    }

    /** The piece found no room. */
    record Over(Piece piece, int since) implements Phase {}
}

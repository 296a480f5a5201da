package glassroom.chapters.blocks.bag;

import glassroom.algo.blocks.PieceKind;
import java.util.List;

/**
 * A shuffled bag.
 *
 * @param picks those that the code made, in order
 * @param tally what the same code does with all other picks, since no one order shows whether it is fair
 */
public record BagResult(String order, List<Integer> picks, Tally tally) {
    /** The order, for a bag of the game's pieces. */
    public List<PieceKind> pieces() {
        return BagInput.letters(order).stream().map(PieceKind::valueOf).toList();
    }

    /** Whether it holds each item once. */
    public boolean isWhole() {
        return !BagInput.repeats(order);
    }
}

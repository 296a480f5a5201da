package glassroom.algo.blocks;

import glassroom.math.Cell;
import glassroom.trace.OnlyWith;
import glassroom.trace.Unlisted;
import org.jspecify.annotations.Nullable;

/**
 * The piece after a turn, and the kick that fitted, or null if none did.
 *
 * @param template what the next piece of this kind is made from
 */
public record TurnResult(
        Piece piece,
        @Nullable Cell kick,
        @OnlyWith("shared-shape") Piece template) {
    /** Leaves the template unturned. A listing without the pitfall shows only these two parts. */
    @Unlisted
    public TurnResult(Piece piece, @Nullable Cell kick) {
        this(piece, kick, Pieces.template(piece.kind()));
    }
}

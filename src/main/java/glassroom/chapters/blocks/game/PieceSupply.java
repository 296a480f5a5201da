package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Well;
import glassroom.math.Cell;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where pieces come from: shuffled bags of seven, and the hold.
 *
 * @param swapped whether the piece in play has used the hold
 */
public record PieceSupply(
        PieceQueue queue, @Nullable PieceKind held, boolean swapped, Map<PieceKind, Piece> templates) {

    private static final Map<PieceKind, Piece> UNTURNED =
            Stream.of(PieceKind.values()).collect(Collectors.toUnmodifiableMap(kind -> kind, Pieces::template));

    static PieceSupply of(PieceQueue queue) {
        return new PieceSupply(queue, null, false, UNTURNED);
    }

    PieceKind next() {
        return queue.pieces().get(0);
    }

    /** After the next piece has been taken. */
    PieceSupply advanced() {
        return new PieceSupply(queue.advanced(), held, false, templates);
    }

    PieceSupply with(PieceQueue newQueue) {
        return new PieceSupply(newQueue, held, swapped, templates);
    }

    PieceSupply holding(PieceKind kind) {
        return new PieceSupply(queue, kind, true, templates);
    }

    PieceSupply withTemplate(PieceKind kind, Piece template) {
        Map<PieceKind, Piece> changed = new EnumMap<>(templates);
        changed.put(kind, template.placed(new Cell(0, 0)));
        return new PieceSupply(queue, held, swapped, Map.copyOf(changed));
    }

    PieceSupply withUnturnedTemplates() {
        return new PieceSupply(queue, held, swapped, UNTURNED);
    }

    /** A new piece, in the middle of the well with its highest block in the top row. */
    public Piece make(PieceKind kind) {
        Piece template = Objects.requireNonNull(templates.get(kind));
        int highest = template.shape().blocks().stream().mapToInt(Cell::y).min().orElseThrow();
        return template.placed(new Cell((Well.WIDTH - template.shape().size()) / 2, -highest));
    }
}

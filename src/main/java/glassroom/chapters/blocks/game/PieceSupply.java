package glassroom.chapters.blocks.game;

import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.PieceKind;
import glassroom.algo.blocks.Pieces;
import glassroom.algo.blocks.Well;
import glassroom.math.Cell;
import glassroom.math.Dice;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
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
        List<PieceKind> queue, Dice dice, @Nullable PieceKind held, boolean swapped, Map<PieceKind, Piece> templates) {
    public static final int PREVIEWS = 3;
    private static final Map<PieceKind, Piece> UNTURNED =
            Stream.of(PieceKind.values()).collect(Collectors.toUnmodifiableMap(kind -> kind, Pieces::template));

    static PieceSupply of(Dice dice) {
        return new PieceSupply(List.of(), dice, null, false, UNTURNED).filled();
    }

    PieceKind next() {
        return queue.get(0);
    }

    /** After the next piece has been taken. */
    PieceSupply advanced() {
        return new PieceSupply(List.copyOf(queue.subList(1, queue.size())), dice, held, false, templates).filled();
    }

    PieceSupply holding(PieceKind kind) {
        return new PieceSupply(queue, dice, kind, true, templates);
    }

    PieceSupply withTemplate(PieceKind kind, Piece template) {
        Map<PieceKind, Piece> changed = new EnumMap<>(templates);
        changed.put(kind, template.placed(new Cell(0, 0)));
        return new PieceSupply(queue, dice, held, swapped, Map.copyOf(changed));
    }

    PieceSupply withUnturnedTemplates() {
        return new PieceSupply(queue, dice, held, swapped, UNTURNED);
    }

    /** A new piece, in the middle of the well with its highest block in the top row. */
    public Piece make(PieceKind kind) {
        Piece template = Objects.requireNonNull(templates.get(kind));
        int highest = template.shape().blocks().stream().mapToInt(Cell::y).min().orElseThrow();
        return template.placed(new Cell((Well.WIDTH - template.shape().size()) / 2, -highest));
    }

    private PieceSupply filled() {
        if (queue.size() >= PREVIEWS) {
            return this;
        }
        List<PieceKind> bag = new ArrayList<>(List.of(PieceKind.values()));
        dice.roll().shuffle(bag);
        return new PieceSupply(
                Stream.concat(queue.stream(), bag.stream()).toList(), dice.next(), held, swapped, templates);
    }
}

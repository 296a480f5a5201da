package glassroom.chapters.blocks;

import glassroom.algo.blocks.Kind;
import glassroom.algo.blocks.Piece;
import glassroom.algo.blocks.Well;
import glassroom.math.Cell;
import glassroom.math.Dice;
import java.util.ArrayList;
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
record Supply(List<Kind> queue, Dice dice, @Nullable Kind held, boolean swapped, Map<Kind, Piece> templates) {
    static final int PREVIEWS = 3;
    static final Map<Kind, Piece> UNTURNED = Stream.of(Kind.values())
            .collect(Collectors.toUnmodifiableMap(kind -> kind, kind -> Piece.of(kind, 0, new Cell(0, 0))));

    static Supply of(Dice dice) {
        return new Supply(List.of(), dice, null, false, UNTURNED).filled();
    }

    Kind next() {
        return queue.get(0);
    }

    /** After the next piece has been taken. */
    Supply advanced() {
        return new Supply(List.copyOf(queue.subList(1, queue.size())), dice, held, false, templates).filled();
    }

    Supply holding(Kind kind) {
        return new Supply(queue, dice, kind, true, templates);
    }

    Supply with(Map<Kind, Piece> newTemplates) {
        return new Supply(queue, dice, held, swapped, Map.copyOf(newTemplates));
    }

    /** A new piece, in the middle of the well with its highest block in the top row. */
    Piece make(Kind kind) {
        Piece template = Objects.requireNonNull(templates.get(kind));
        int highest = template.shape().cells().stream().mapToInt(Cell::y).min().orElseThrow();
        return template.placed(new Cell((Well.WIDTH - template.shape().size()) / 2, -highest));
    }

    private Supply filled() {
        if (queue.size() >= PREVIEWS) {
            return this;
        }
        List<Kind> bag = new ArrayList<>(List.of(Kind.values()));
        dice.roll().shuffle(bag);
        return new Supply(Stream.concat(queue.stream(), bag.stream()).toList(), dice.next(), held, swapped, templates);
    }
}

package glassroom.chapters.bullets.diagram;

import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.picture.Card;
import glassroom.picture.Role;
import glassroom.picture.Style;
import glassroom.text.Text;
import org.jspecify.annotations.Nullable;

/** Small pieces that the chapter's diagrams share. */
public final class DiagramParts {
    /** The side of a square of the graph paper. */
    public static final int SQUARE = 10;

    public static final Style SHIP = Style.tint(Role.PRIMARY, 0.25).outlined(Role.PRIMARY);

    private DiagramParts() {}

    /** The square that holds a circle. */
    public static Box around(Vec centre, double radius) {
        return Box.around(centre, 2 * radius, 2 * radius);
    }

    /** A card's test of "at most", with the sign that holds. */
    public static Card.Row atMost(Text name, Text left, Text right, boolean holds) {
        return check(holds, Text.formula("{0}  {1} {3?≤|>} {2}", name, left, right, holds));
    }

    /** A test whose verdict is null until it has run. It is in ink, because a green "touching" would be a red hit. */
    public static Card.Row check(@Nullable Boolean holds, Text test) {
        Card.Row row = Card.Row.check(holds, test);
        return holds == null ? row : new Card.Row(row.cells(), Role.INK, row.mark(), false);
    }

    /** The colour of a verdict. */
    public static Role harm(boolean hit) {
        return hit ? Role.BAD : Role.INK;
    }

    /** How much of a step's drawing shows: it grows during that step's transition, and is whole afterwards. */
    public static double grown(Moment<?, ?> moment, Enum<?> label, double progress) {
        return moment.isAt(label) ? progress : 1;
    }
}

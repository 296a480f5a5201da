package glassroom.chapters.bullets.diagram;

import glassroom.lesson.Moment;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.text.Text;
import org.jspecify.annotations.Nullable;

/** Small pieces that the chapter's diagrams share. */
public final class DiagramParts {
    private DiagramParts() {}

    /** The square that holds a circle. */
    public static Box around(Vec centre, double radius) {
        return Box.around(centre, 2 * radius, 2 * radius);
    }

    /** A test of "at most", with the sign that holds, or with a question mark until it has run. */
    public static Text atMost(Text left, Text right, @Nullable Boolean holds) {
        return Text.formula(holds == null ? "{0}  ≤  {1} ?" : "{0}  {2?≤|>}  {1}", left, right, holds);
    }

    /** How much of a step's drawing shows: it grows during that step's transition, and is whole afterwards. */
    public static double grown(Moment<?, ?> moment, Enum<?> label, double progress) {
        return moment.isAt(label) ? progress : 1;
    }
}

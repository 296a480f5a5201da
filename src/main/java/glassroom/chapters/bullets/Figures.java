package glassroom.chapters.bullets;

import glassroom.algo.bullets.Beam;
import glassroom.lesson.Moment;
import glassroom.lesson.settings.Setup;
import glassroom.math.Box;
import glassroom.math.Vec;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Figures that the chapter's pictures share. */
public final class Figures {

    private Figures() {}

    public static Box around(Vec centre, double radius) {
        return Box.around(centre, 2 * radius, 2 * radius);
    }

    /** The corners in the world of a box in a beam's own frame. */
    public static List<Vec> corners(Beam beam, Box local) {
        return Stream.of(
                        new Vec(local.right(), local.bottom()),
                        new Vec(local.x(), local.bottom()),
                        local.corner(),
                        new Vec(local.right(), local.y()))
                .map(beam::toWorld)
                .toList();
    }

    /** A test of "at most", with the sign that holds, or with a question mark until it has run. */
    public static Text atMost(Text left, Text right, @Nullable Boolean holds) {
        return Text.formula(holds == null ? "{0}  ≤  {1} ?" : "{0}  {2?≤|>}  {1}", left, right, holds);
    }

    /** How far a step's part of a picture has grown: with the transition at that step, and fully after it. */
    public static double grown(Moment<Setup, ?> moment, String label, double progress) {
        return moment.isAt(label) ? progress : 1;
    }
}

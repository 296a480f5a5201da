package glassroom.lesson.check;

import glassroom.math.Angles;
import glassroom.math.Vec;
import glassroom.text.Language;
import glassroom.text.Text;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares the parts of two answers, and says "here you say this, and the answer is that" of the first that differs. */
public final class Differences {
    /** Wide enough for {@code float} arithmetic. */
    private static final double TOLERANCE = 1e-4;

    private @Nullable Text first;

    /** No number is near NaN but NaN. */
    public static boolean near(double one, double other) {
        return Double.compare(one, other) == 0
                || (Double.isFinite(other) && Math.abs(one - other) <= TOLERANCE * Math.max(1, Math.abs(other) / 100));
    }

    public static boolean near(Vec one, Vec other) {
        return near(one.x(), other.x()) && near(one.y(), other.y());
    }

    /** For values that must be equal, shown as they are. */
    public Differences exact(Text what, @Nullable Object answer, @Nullable Object right) {
        return unless(Objects.equals(answer, right), what, answer, right);
    }

    public Differences number(Text what, double answer, double right) {
        return unless(near(answer, right), what, answer, right);
    }

    /** In degrees, of which whole turns do not count. */
    public Differences angle(Text what, double answer, double right) {
        return unless(near(answer, right) || near(Angles.wrap(answer - right) / 10, 0), what, answer, right);
    }

    public Differences vector(Text what, Vec answer, Vec right) {
        return unless(near(answer, right), what, answer, right);
    }

    /** For anything else, in a sentence of the exercise's own. */
    public Differences require(boolean holds, Supplier<Text> otherwise) {
        if (first == null && !holds) {
            first = otherwise.get();
        }
        return this;
    }

    public Optional<Text> first() {
        return Optional.ofNullable(first);
    }

    private Differences unless(boolean same, Text what, @Nullable Object answer, @Nullable Object right) {
        return require(same, () -> {
            // Two numbers that differ must not read alike.
            boolean readAlike = Language.EN.say(Text.plain(answer)).equals(Language.EN.say(Text.plain(right)));
            String format = readAlike ? "{0:5}" : "{0}";
            return Text.of("code.check.differs", what, Text.formula(format, answer), Text.formula(format, right));
        });
    }
}

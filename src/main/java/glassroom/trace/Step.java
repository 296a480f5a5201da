package glassroom.trace;

import java.util.Locale;

/**
 * One report from taught code: which statement has just run, and the values worth showing there.
 *
 * @param label as {@link #id} writes it, for messages, tours and the command line
 */
public record Step(String label, Values values) {

    /** A label's name in lower case, with hyphens. */
    public static String id(Enum<?> label) {
        return label.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it has one of these labels. */
    public boolean is(Enum<?>... labels) {
        for (Enum<?> each : labels) {
            if (id(each).equals(label)) {
                return true;
            }
        }
        return false;
    }
}

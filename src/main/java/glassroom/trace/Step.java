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
        return id(label.name());
    }

    /** The id for a label of this name. One in camel case is its own id, as the command line has always printed it. */
    public static String id(String name) {
        return name.charAt(0) >= 'a' ? name : name.toLowerCase(Locale.ROOT).replace('_', '-');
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

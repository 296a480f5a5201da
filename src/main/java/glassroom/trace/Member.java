package glassroom.trace;

import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Span;
import glassroom.trace.Listing.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A method, record, enum or constant of the taught code, as the build printed it for one choice of pitfalls and options.
 *
 * @param id a type's binary name, or that followed by {@code #} and a field's name or a method's signature
 * @param inside the id of the record or enum within which it is shown, or empty
 * @param switches the pitfalls and options that it asks about, and whether each is on
 */
public record Member(
        String id, Kind kind, String inside, Map<String, Boolean> switches, List<Row> rows, Map<String, Span> spans) {
    /** In the order of a listing. */
    public enum Kind {
        METHOD,
        RECORD,
        ENUM,
        CONSTANT
    }

    /**
     * One line.
     *
     * @param stop what a breakpoint on it watches, if it is part of a statement
     */
    public record Row(Line line, @Nullable Stop stop, List<Use> uses) {}

    /** Another member that a line names. A call with a silent probe gives no steps and runs no pitfall. */
    public record Use(String id, boolean silent) {}

    /** As it runs with a silent probe. */
    Member silenced() {

        return new Member(id, kind, inside, switches, rows, Map.of());
    }

    boolean isFor(Set<String> on) {
        for (Map.Entry<String, Boolean> pitfall : switches.entrySet()) {
            if (on.contains(pitfall.getKey()) != pitfall.getValue()) {
                return false;
            }
        }
        return true;
    }

    List<Use> uses() {
        List<Use> uses = new ArrayList<>();
        if (!inside.isEmpty()) {
            uses.add(new Use(inside, false));
        }
        for (Row row : rows) {
            uses.addAll(row.uses);
        }
        return uses;
    }
}

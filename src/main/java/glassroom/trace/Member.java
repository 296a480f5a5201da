package glassroom.trace;

import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Span;
import glassroom.trace.Listing.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
     * @param stops the steps for a breakpoint on a statement, or none if it has those of the member's callers
     */
    public record Row(Line line, boolean statement, List<Stop> stops, List<Use> uses) {}

    /** Another member that a line names. A call with a silent probe gives no steps and runs no pitfall. */
    public record Use(String id, boolean silent) {}

    /** As it runs with a silent probe. */
    Member silenced() {
        List<Row> silent = rows.stream()
                .map(row -> new Row(row.line, row.statement, List.of(), row.uses))
                .toList();
        return new Member(id, kind, inside, switches, silent, Map.of());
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

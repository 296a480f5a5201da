package glassroom.trace;

import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A method, record, enum or constant of the taught code, as the build printed it for one choice of pitfalls.
 *
 * @param id a type's binary name, or that followed by {@code #} and a field's name or a method's signature
 * @param inside the id of the record or enum within which it is shown, or empty
 * @param pitfalls those that it asks about, and whether each is on
 */
public record Member(
        String id, Kind kind, String inside, Map<String, Boolean> pitfalls, List<Row> rows, Map<String, Span> spans) {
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
     * @param stops the labels for a breakpoint on a statement, or none if it has those of the member's callers
     * @param uses the ids of the members that it names
     */
    public record Row(Line line, boolean statement, List<String> stops, List<String> uses) {}

    boolean isFor(Set<String> on) {
        for (Map.Entry<String, Boolean> pitfall : pitfalls.entrySet()) {
            if (on.contains(pitfall.getKey()) != pitfall.getValue()) {
                return false;
            }
        }
        return true;
    }

    List<String> uses() {
        List<String> uses = new ArrayList<>();
        if (!inside.isEmpty()) {
            uses.add(inside);
        }
        for (Row row : rows) {
            uses.addAll(row.uses);
        }
        return uses;
    }
}

package glassroom.trace;

import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Mark;
import glassroom.trace.Listing.Place;
import glassroom.trace.Listing.Span;
import glassroom.trace.Listing.Stop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts members one below another, each record's and enum's own within it, and links helpers to their callers. */
final class Assembly {
    private static final String INDENT = "    ";

    private final List<Member> members;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, Span> spans = new LinkedHashMap<>();
    private final Map<Place, Set<Stop>> stops = new LinkedHashMap<>();

    Assembly(List<Member> members) {
        this.members = members;
    }

    Listing listing() {
        for (Member member : members) {
            if (member.inside().isEmpty()) {
                add(member, "");
                addInside(member);
            }
        }
        return new Listing(List.copyOf(lines), Collections.unmodifiableMap(spans), Collections.unmodifiableMap(stops));
    }

    private void add(Member member, String indent) {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).text().endsWith("{")) {
            lines.add(bare("", member));
        }
        for (Map.Entry<String, Span> step : member.spans().entrySet()) {
            Span span = new Span(
                    lines.size() + step.getValue().first(),
                    lines.size() + step.getValue().last());
            if (spans.put(step.getKey(), span) != null) {
                throw new IllegalStateException(
                        member.id() + " and another method shown have the label " + step.getKey());
            }
        }
        for (Member.Row row : member.rows()) {
            Line line = row.line();
            lines.add(
                    line.text().isEmpty()
                            ? line
                            : new Line(indent + line.text(), indent + line.japanese(), line.mark(), line.place()));
            if (row.statement()) {
                Set<Stop> steps = stops(member, row, new LinkedHashSet<>());
                stops.put(line.place(), steps.isEmpty() ? firstSteps(member) : steps);
            }
        }
    }

    /** Opens the type's closing brace again, for those of its methods and constants that are used. */
    private void addInside(Member type) {
        for (Member member : members) {
            if (member.inside().equals(type.id())) {
                Line last = lines.remove(lines.size() - 1);
                String open = last.text().substring(0, last.text().length() - 1);
                if (!open.isEmpty()) {
                    lines.add(new Line(open, open, last.mark(), last.place()));
                }
                add(member, INDENT);
                lines.add(bare("}", type));
            }
        }
    }

    private Set<Stop> stops(Member member, Member.Row row, Set<String> asked) {
        Set<Stop> steps = new LinkedHashSet<>(row.stops());
        if (steps.isEmpty() && asked.add(member.id())) {
            for (Member caller : members) {
                for (Member.Row call : caller.rows()) {
                    if (names(call.uses(), member)) {
                        steps.addAll(stops(caller, call, asked));
                    }
                }
            }
        }
        return steps;
    }

    /** For an entry method that leaves all reporting to its helpers: the first step of each. */
    private Set<Stop> firstSteps(Member entry) {
        Set<Stop> steps = new LinkedHashSet<>();
        for (Member helper : members) {
            if (!helper.spans().isEmpty() && names(entry.uses(), helper)) {
                steps.add(new Stop(helper.spans().keySet().iterator().next(), Set.of()));
            }
        }
        return steps;
    }

    private static boolean names(List<Member.Use> uses, Member member) {
        for (Member.Use use : uses) {
            if (use.id().equals(member.id())) {
                return true;
            }
        }
        return false;
    }

    private static Line bare(String text, Member member) {
        return new Line(
                text,
                text,
                Mark.SOUND,
                new Place(member.rows().get(0).line().place().file(), 0, 0));
    }
}

package glassroom.trace;

import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Mark;
import glassroom.trace.Listing.Place;
import glassroom.trace.Listing.Span;
import glassroom.trace.Listing.Stop;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The members of one source file as the jar holds them: a record on each line, with tabs between its fields. */
public final class MemberFile {
    private MemberFile() {}

    /** The resource for the members of a top-level class. */
    public static String path(String className) {
        return "listings/" + className + ".tsv";
    }

    public static String write(List<Member> members) {
        StringBuilder out = new StringBuilder();
        for (Member member : members) {
            member.switches().forEach((pitfall, on) -> add(out, "pitfall", pitfall, on));
            for (Member.Row row : member.rows()) {
                Line line = row.line();
                Place place = line.place();
                Stop stop = row.stop();
                add(
                        out,
                        "row",
                        line.text(),
                        line.japanese(),
                        line.mark(),
                        place.file(),
                        place.line(),
                        place.part(),
                        stop == null ? "" : stop.line(),
                        stop != null && stop.looksBack(),
                        row.uses().stream()
                                .map(use -> (use.silent() ? "-" : "+") + use.id())
                                .collect(Collectors.joining(" ")));
            }
            member.spans().forEach((label, span) -> add(out, "span", label, span.first(), span.last()));
            add(out, "member", member.id(), member.kind(), member.inside());
        }
        return out.toString();
    }

    public static List<Member> read(String text) {
        List<Member> members = new ArrayList<>();
        Map<String, Boolean> switches = new LinkedHashMap<>();
        List<Member.Row> rows = new ArrayList<>();
        Map<String, Span> spans = new LinkedHashMap<>();
        for (String record : text.split("\n", -1)) {
            String[] fields = record.split("\t", -1);
            switch (fields[0]) {
                case "pitfall" -> switches.put(fields[1], Boolean.parseBoolean(fields[2]));
                case "row" -> rows.add(row(fields));
                case "span" -> spans.put(fields[1], new Span(Integer.parseInt(fields[2]), Integer.parseInt(fields[3])));
                case "member" -> {
                    members.add(
                            new Member(fields[1], Member.Kind.valueOf(fields[2]), fields[3], switches, rows, spans));
                    switches = new LinkedHashMap<>();
                    rows = new ArrayList<>();
                    spans = new LinkedHashMap<>();
                }
                default -> {}
            }
        }
        return members;
    }

    private static Member.Row row(String[] fields) {
        Place place = new Place(fields[4], Integer.parseInt(fields[5]), Integer.parseInt(fields[6]));
        Line line = new Line(fields[1], fields[2], Mark.valueOf(fields[3]), place);
        Stop stop = fields[7].isEmpty()
                ? null
                : new Stop(place.file(), Integer.parseInt(fields[7]), Boolean.parseBoolean(fields[8]));
        List<Member.Use> uses = new ArrayList<>();
        for (String word : words(fields[9])) {
            uses.add(new Member.Use(word.substring(1), word.startsWith("-")));
        }
        return new Member.Row(line, stop, uses);
    }

    private static List<String> words(String field) {
        return field.isEmpty() ? List.of() : List.of(field.split(" ", -1));
    }

    private static void add(StringBuilder out, String kind, Object... fields) {
        out.append(kind);
        for (Object field : fields) {
            out.append('\t').append(field.toString().replace('\t', ' '));
        }
        out.append('\n');
    }
}

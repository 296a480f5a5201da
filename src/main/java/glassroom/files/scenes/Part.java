package glassroom.files.scenes;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import glassroom.lesson.settings.Type;
import glassroom.text.BadInput;
import glassroom.text.Names;
import glassroom.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A piece of a JSON file that knows its line, so that a fault in it can say where it is. */
final class Part {
    private final int line;
    private final String name;
    private final JsonToken kind;
    private final String text;
    private final List<Part> parts;

    private Part(int line, String name, JsonToken kind, String text, List<Part> parts) {
        this.line = line;
        this.name = name;
        this.kind = kind;
        this.text = text;
        this.parts = parts;
    }

    /** Reads the value that the parser is at. The parser's own limits bound the depth and the size. */
    static Part read(JsonParser json, String name) throws IOException {
        JsonToken kind = json.currentToken();
        int line = json.currentTokenLocation().getLineNr();
        if (kind.isScalarValue()) {
            return new Part(line, name, kind, json.getText(), List.of());
        }
        List<Part> parts = new ArrayList<>();
        for (JsonToken next = json.nextToken(); !next.isStructEnd(); next = json.nextToken()) {
            if (next != JsonToken.FIELD_NAME) {
                parts.add(read(json, kind == JsonToken.START_OBJECT ? json.currentName() : name));
            }
        }
        return new Part(line, name, kind, "", List.copyOf(parts));
    }

    String name() {
        return name;
    }

    boolean isNull() {
        return kind == JsonToken.VALUE_NULL;
    }

    List<Part> fields() {
        return requiring(JsonToken.START_OBJECT, "files.scene.notObject").parts;
    }

    List<Part> items() {
        return requiring(JsonToken.START_ARRAY, "files.scene.notList").parts;
    }

    /** Refuses any other field, because a slip in a name would otherwise lose its value in silence. */
    Part only(String... names) {
        List<String> known = List.of(names);
        for (Part field : fields()) {
            field.blamed(() -> Names.pick(field.name, known, each -> each, Text.of("files.scene.kind.field")));
        }
        return this;
    }

    Optional<Part> find(String field) {
        return fields().stream()
                .filter(part -> part.name.equals(field) || (!isPlain(part.name) && Names.same(part.name, field)))
                .findFirst();
    }

    Part get(String field) {
        return find(field).orElseThrow(() -> fault(Text.of("files.scene.lacks", field)));
    }

    /** As it would be typed on the command line: a list of numbers is a point, and a list of strings is rows. */
    String typed() {
        if (kind == JsonToken.START_ARRAY) {
            boolean numbers = parts.stream().allMatch(part -> part.kind.isNumeric());
            return parts.stream().map(Part::text).collect(Collectors.joining(numbers ? "," : "/"));
        }
        return text();
    }

    String text() {
        if (!kind.isScalarValue() || isNull()) {
            throw fault(Text.of("files.scene.notValue", name));
        }
        return text;
    }

    <T> T as(Type<T> type) {
        String typed = typed();
        return blamed(() -> type.read(name, typed));
    }

    /** Puts this line on any complaint that the work makes. */
    <T> T blamed(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput bad) {
            throw fault(bad.text());
        }
    }

    BadInput fault(Text cause) {
        return new BadInput("maps.line", line, cause);
    }

    private static boolean isPlain(String name) {
        return StringUtils.isAllLowerCase(name);
    }

    private Part requiring(JsonToken wanted, String complaint) {
        if (kind != wanted) {
            throw fault(Text.of(complaint, name));
        }
        return this;
    }
}

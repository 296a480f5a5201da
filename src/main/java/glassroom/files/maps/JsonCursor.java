package glassroom.files.maps;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.io.IOException;
import java.io.Reader;

/** Walks through JSON in little memory. */
record JsonCursor(JsonParser parser) {
    private static final int LONGEST_STRING = 1 << 20;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(TiledScan.DEEPEST_NESTING)
                    .maxStringLength(LONGEST_STRING)
                    .build())
            .build();

    interface Reading<T> {
        void read(T at) throws IOException;
    }

    static void read(Reader text, Reading<JsonCursor> reading) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            JsonCursor json = new JsonCursor(parser);
            try {
                parser.nextToken();
                reading.read(json);
            } catch (StreamConstraintsException e) {
                throw json.tooDeep();
            } catch (JsonProcessingException | IllegalArgumentException e) {
                throw json.fault(Text.of("maps.tiled.syntax", "JSON"));
            }
        }
    }

    /** Reads each field of an object, given its name with the parser on its value. */
    void fields(Reading<String> field) throws IOException {
        each(JsonToken.START_OBJECT, json -> {
            String name = parser.currentName();
            parser.nextToken();
            field.read(name);
        });
    }

    void items(Reading<JsonCursor> item) throws IOException {
        each(JsonToken.START_ARRAY, item);
    }

    boolean isArray() {
        return parser.hasToken(JsonToken.START_ARRAY);
    }

    /** Any plain value as text, or else empty. */
    String value() throws IOException {
        return parser.getValueAsString("");
    }

    String name() throws IOException {
        String name = value();
        if (name.length() > TiledScan.LONGEST_NAME) {
            throw tooDeep();
        }
        return name;
    }

    double decimal() throws IOException {
        double number = parser.getValueAsDouble(Double.NaN);
        if (!Double.isFinite(number)) {
            throw fault(Text.of("maps.tiled.decimal", parser.currentName(), Lines.quoted(value())));
        }
        return number;
    }

    /** Passes over what the reading of a member leaves. A null counts as having no members. */
    private void each(JsonToken start, Reading<JsonCursor> member) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_NULL)) {
            return;
        } else if (!parser.hasToken(start)) {
            throw fault(Text.of("maps.tiled.shape"));
        }
        while (!parser.nextToken().isStructEnd()) {
            member.read(this);
            parser.skipChildren();
        }
    }

    private BadInput tooDeep() {
        return fault(Text.of("maps.tiled.deep", TiledScan.DEEPEST_NESTING, TiledScan.LONGEST_NAME));
    }

    private BadInput fault(Text cause) {
        return new BadInput("maps.line", parser.currentLocation().getLineNr(), cause);
    }
}

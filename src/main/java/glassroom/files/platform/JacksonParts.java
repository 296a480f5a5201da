package glassroom.files.platform;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import glassroom.json.JsonResources;
import glassroom.json.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns what Jackson parses into the core's tree. */
public final class JacksonParts implements JsonResources {
    @Override
    public Part read(String path) {
        try (InputStream bytes = Objects.requireNonNull(JacksonParts.class.getResourceAsStream(path), path);
                JsonParser json = new JsonFactory().createParser(bytes)) {
            json.nextToken();
            return read(json, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the value that the parser is at. The parser's own limits bound the depth and the size. */
    public static Part read(JsonParser json, String name) throws IOException {
        JsonToken token = json.currentToken();
        int line = json.currentTokenLocation().getLineNr();
        if (token.isScalarValue()) {
            return new Part(line, name, kind(token), json.getText(), List.of());
        }
        List<Part> parts = new ArrayList<>();
        for (JsonToken next = json.nextToken(); !next.isStructEnd(); next = json.nextToken()) {
            if (next != JsonToken.FIELD_NAME) {
                parts.add(read(json, token == JsonToken.START_OBJECT ? json.currentName() : name));
            }
        }
        return new Part(line, name, kind(token), "", parts);
    }

    private static Part.Kind kind(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> Part.Kind.OBJECT;
            case START_ARRAY -> Part.Kind.ARRAY;
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Part.Kind.NUMBER;
            case VALUE_TRUE, VALUE_FALSE -> Part.Kind.BOOLEAN;
            case VALUE_NULL -> Part.Kind.NULL;
            default -> Part.Kind.STRING;
        };
    }
}

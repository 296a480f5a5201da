package glassroom.files.platform;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import glassroom.json.JsonResources;
import glassroom.json.JsonTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns what Jackson parses into the core's tree. */
public final class JacksonTrees implements JsonResources {
    @Override
    public JsonTree read(String path) {
        try (InputStream bytes = Objects.requireNonNull(JacksonTrees.class.getResourceAsStream(path), path);
                JsonParser json = new JsonFactory().createParser(bytes)) {
            json.nextToken();
            return read(json, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the value that the parser is at. The parser's own limits bound the depth and the size. */
    public static JsonTree read(JsonParser json, String name) throws IOException {
        JsonToken token = json.currentToken();
        int line = json.currentTokenLocation().getLineNr();
        if (token.isScalarValue()) {
            return new JsonTree(line, name, kind(token), json.getText(), List.of());
        }
        List<JsonTree> parts = new ArrayList<>();
        for (JsonToken next = json.nextToken(); !next.isStructEnd(); next = json.nextToken()) {
            if (next != JsonToken.FIELD_NAME) {
                parts.add(read(json, token == JsonToken.START_OBJECT ? json.currentName() : name));
            }
        }
        return new JsonTree(line, name, kind(token), "", parts);
    }

    private static JsonTree.Kind kind(JsonToken token) {
        return switch (token) {
            case START_OBJECT -> JsonTree.Kind.OBJECT;
            case START_ARRAY -> JsonTree.Kind.ARRAY;
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> JsonTree.Kind.NUMBER;
            case VALUE_TRUE, VALUE_FALSE -> JsonTree.Kind.BOOLEAN;
            case VALUE_NULL -> JsonTree.Kind.NULL;
            default -> JsonTree.Kind.STRING;
        };
    }
}

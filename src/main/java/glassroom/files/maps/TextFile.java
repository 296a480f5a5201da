package glassroom.files.maps;

import glassroom.math.Grid;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.XmlStreamReader;

/** Opens a file as text, and puts its name on whatever goes wrong. */
public final class TextFile {
    static final int LARGEST_MEGABYTES = 64;

    public interface Reading<T> {
        T from(Reader text) throws IOException;
    }

    private TextFile() {}

    public static <T> T read(Path file, Reading<T> reading) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInput(Files.exists(file) ? "maps.notFile" : "maps.missing");
            }
            if (Files.size(file) > LARGEST_MEGABYTES << 20) {
                throw new BadInput("maps.heavy", LARGEST_MEGABYTES, Grid.LONGEST_SIDE);
            }
            // It reads any text: UTF-8, unless a byte order mark or an XML declaration says otherwise.
            try (Reader text =
                    new BufferedReader(XmlStreamReader.builder().setPath(file).get())) {
                return reading.from(text);
            }
        } catch (BadInput bad) {
            throw fault(file, bad.text());
        } catch (IOException e) {
            throw fault(file, Text.of("maps.unreadable", e.getMessage()));
        }
    }

    static BadInput fault(Path file, Text cause) {
        return new BadInput("maps.in", file.toString(), cause);
    }

    /** The first that is not space, or -1. */
    static int firstLetter(Reader text) throws IOException {
        int letter = text.read();
        while (Character.isWhitespace(letter)) {
            letter = text.read();
        }
        return letter;
    }
}

package glassroom.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Japanese for the comments of one source file: an English line, its Japanese, then a blank line. */
public record Translations(Map<String, Entry> byEnglish) {
    /** A translation, and the line of its file on which the English stands. */
    public record Entry(String japanese, int line) {}

    public static Translations of(Path folder, String source) {
        Path file = folder.resolve(source.replace(".java", ".txt"));
        Map<String, Entry> entries = new LinkedHashMap<>();
        try {
            List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
            int start = 0;
            for (int end = 0; end <= lines.size(); end++) {
                if (end == lines.size() || lines.get(end).isBlank()) {
                    if (end - start == 2) {
                        entries.put(
                                Comments.plain(lines.get(start)),
                                new Entry(Comments.plain(lines.get(start + 1)), start + 1));
                    } else if (end > start) {
                        throw new IllegalArgumentException(
                                file + ":" + (start + 1) + ": Write an English line, its Japanese, then a blank line.");
                    }
                    start = end + 1;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Translations(entries);
    }

    /** The English stands in for a translation that is still to be written. */
    String say(String english) {
        Entry entry = byEnglish.get(Comments.plain(english));
        return entry == null ? english : entry.japanese;
    }
}

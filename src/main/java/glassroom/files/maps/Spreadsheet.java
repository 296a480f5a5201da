package glassroom.files.maps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.lang3.StringUtils;

/** A text map whose cells are split by tabs, semicolons or commas. */
final class Spreadsheet {
    private Spreadsheet() {}

    static Optional<Character> separator(List<NumberedLine> lines) {
        return Stream.of(';', ',', '\t').filter(mark -> splits(mark, lines)).findFirst();
    }

    static List<NumberedLine> rows(List<NumberedLine> lines, char separator, boolean titled) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .get();
        List<NumberedLine> rows = lines.stream()
                .filter(line -> !line.text().isBlank() || line.text().indexOf(separator) >= 0)
                .map(line -> row(line, format))
                .toList();
        boolean gapped = titled && rows.stream().anyMatch(row -> StringUtils.containsAny(row.text(), ".0"));
        List<NumberedLine> drawn =
                rows.stream().dropWhile(row -> gapped && row.text().isBlank()).toList();
        List<NumberedLine> closed = drawn.stream()
                .map(row -> row.reading(row.text().endsWith(" ") ? StringUtils.chop(row.text()) : row.text()))
                .toList();
        // Where floor is written out, neither a last separator nor a gap under the title is floor.
        if (!hasEmptyCell(closed)) {
            return isEven(closed) ? closed : drawn;
        }
        int width = rows.stream().mapToInt(row -> row.text().length()).max().orElse(0);
        return isEven(rows) ? rows : TextRows.padded(TextRows.withEmptyLines(rows), width);
    }

    /** A comma may be a slip for a dot, and tabs may only indent. */
    private static boolean splits(char mark, List<NumberedLine> lines) {
        List<String> texts = lines.stream().map(NumberedLine::text).toList();
        long with = texts.stream().filter(text -> text.indexOf(mark) >= 0).count();
        long without = texts.stream()
                .filter(text -> text.indexOf(mark) < 0 && text.strip().length() > 1)
                .count();
        return with > without
                && (texts.stream().anyMatch(text -> text.strip().indexOf(mark) >= 0)
                        || texts.stream().allMatch(text -> isOneCell(text.strip(), text.endsWith("\t"))));
    }

    private static boolean isEven(List<NumberedLine> rows) {
        return rows.stream().map(row -> row.text().length()).distinct().count() == 1;
    }

    private static boolean isOneCell(String text, boolean beforeTab) {
        return StringUtils.strip(text, "\"").length() <= 1 || (beforeTab && TextRows.isNumber(text));
    }

    private static boolean hasEmptyCell(List<NumberedLine> rows) {
        return rows.stream().anyMatch(row -> row.text().indexOf(TextRows.EMPTY) >= 0);
    }

    private static NumberedLine row(NumberedLine line, CSVFormat format) {
        StringBuilder letters = new StringBuilder();
        try (CSVParser parser = CSVParser.parse(line.text(), format)) {
            for (String cell : parser.iterator().next().values()) {
                letters.append(TextRows.letter(cell, line, letters.length()));
            }
        } catch (IOException | UncheckedIOException e) {
            throw line.fault("maps.text.quote");
        }
        return line.reading(letters.toString());
    }
}

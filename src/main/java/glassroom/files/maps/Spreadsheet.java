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

    static Optional<Character> separator(List<Line> lines) {
        return Stream.of(';', ',', '\t').filter(mark -> splits(mark, lines)).findFirst();
    }

    static List<Line> rows(List<Line> lines, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .get();
        List<Line> rows = lines.stream()
                .filter(line -> !line.text().isBlank() || line.text().indexOf(separator) >= 0)
                .map(line -> row(line, format))
                .toList();
        List<Line> closed = rows.stream()
                .map(row -> row.reading(row.text().endsWith(" ") ? StringUtils.chop(row.text()) : row.text()))
                .toList();
        if (!hasEmptyCell(closed)
                && closed.stream().map(row -> row.text().length()).distinct().count() == 1) {
            return closed;
        }
        int width = rows.stream().mapToInt(row -> row.text().length()).max().orElse(0);
        return hasEmptyCell(closed) ? TextRows.padded(TextRows.withEmptyLines(rows), width) : rows;
    }

    /** A comma may be a slip for a dot, and tabs may only indent. */
    private static boolean splits(char mark, List<Line> lines) {
        List<String> texts = lines.stream().map(Line::text).toList();
        if (texts.stream().noneMatch(text -> text.indexOf(mark) >= 0)
                || texts.stream()
                        .anyMatch(text -> text.indexOf(mark) < 0 && text.strip().length() > 1)) {
            return false;
        }
        return texts.stream().anyMatch(text -> text.strip().indexOf(mark) >= 0)
                || texts.stream().allMatch(text -> isOneCell(text.strip(), text.endsWith("\t")));
    }

    private static boolean isOneCell(String text, boolean beforeTab) {
        return StringUtils.strip(text, "\"").length() <= 1 || (beforeTab && TextRows.isNumber(text));
    }

    private static boolean hasEmptyCell(List<Line> rows) {
        return rows.stream().anyMatch(row -> row.text().indexOf(TextRows.EMPTY) >= 0);
    }

    private static Line row(Line line, CSVFormat format) {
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

package glassroom.files.maps;

import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A text map's lines without the column headings and row numbers that a spreadsheet may save with it.
 *
 * @param note what the user should know of them
 * @param found whether there were any
 */
record Headings(List<NumberedLine> lines, Optional<Text> note, boolean found) {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\\t]");

    /** Fewer weights than this may well count up by chance. */
    private static final int FEWEST_NUMBERS = 3;

    /** @param titles the lines that were passed over, the last of which may head the columns */
    static Headings strip(List<NumberedLine> titles, List<NumberedLine> lines) {
        List<NumberedLine> rows =
                lines.stream().dropWhile(line -> line.text().isBlank()).toList();
        if (rows.isEmpty()) {
            return new Headings(lines, Optional.empty(), false);
        }
        List<String> first = cells(rows.get(0));
        List<NumberedLine> below = rows.subList(1, rows.size());
        if (first.get(0).length() != 1
                && first.size() > FEWEST_NUMBERS
                && countUp(first.subList(1, first.size()))
                && countUp(firstCells(below))) {
            return without(below);
        }
        List<String> title = titles.isEmpty() ? List.of() : cells(titles.get(titles.size() - 1));
        if (title.indexOf("A") == 1 && title.indexOf("B") == 2) {
            rows.stream()
                    .filter(row -> !cells(row).get(0).matches("\\d*"))
                    .findFirst()
                    .ifPresent(row -> {
                        throw row.fault("maps.text.rowNumber");
                    });
            return without(rows);
        }
        List<String> column = firstCells(rows);
        if (!countUp(column) || first.size() == 1) {
            return new Headings(lines, Optional.empty(), false);
        } else if (title.size() == first.size()
                && title.indexOf("A") != 0
                && !title.subList(1, title.size()).contains("")) {
            return without(rows);
        }
        return new Headings(
                lines,
                Optional.of(Text.of("maps.note.counting")).filter(any -> column.size() >= FEWEST_NUMBERS),
                false);
    }

    /** Whether a line names the columns A, B and so on, perhaps after a corner. */
    static boolean areLetters(String line) {
        List<String> cells = cells(new NumberedLine(0, line));
        int a = cells.indexOf("A");
        return (a == 0 || a == 1) && cells.indexOf("B") == a + 1;
    }

    private static Headings without(List<NumberedLine> rows) {
        return new Headings(
                rows.stream()
                        .map(row -> row.reading(Stream.of(SEPARATOR.split(row.text(), 2))
                                .skip(1)
                                .findFirst()
                                .orElse("")))
                        .toList(),
                Optional.of(Text.of("maps.note.headings")),
                true);
    }

    private static boolean countUp(List<String> cells) {
        return cells.size() > 1
                && IntStream.of(0, 1)
                        .anyMatch(start -> IntStream.range(0, cells.size())
                                .allMatch(i -> cells.get(i).equals(Integer.toString(start + i))));
    }

    private static List<String> firstCells(List<NumberedLine> rows) {
        return rows.stream()
                .filter(row -> !row.text().isBlank())
                .map(row -> StringUtils.strip(SEPARATOR.split(row.text(), 2)[0], " \""))
                .toList();
    }

    private static List<String> cells(NumberedLine line) {
        return Stream.of(SEPARATOR.split(line.text(), -1))
                .map(cell -> StringUtils.strip(cell, " \""))
                .toList();
    }
}

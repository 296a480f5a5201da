package glassroom.files.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Turns the lines of a text map into rows of a letter for each cell, however the cells were split. */
final class TextRows {
    /** A cell with nothing in it, which is floor. */
    static final char EMPTY = ' ';

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern DIGIT = Pattern.compile("0*(\\d)(\\.0+)?");
    private static final String SPACE = " \t";

    private TextRows() {}

    static List<NumberedLine> of(List<NumberedLine> lines, boolean titled) {
        Optional<Character> separator = Spreadsheet.separator(lines);
        if (separator.isPresent()) {
            return Spreadsheet.rows(lines, separator.get(), titled);
        }
        List<NumberedLine> rows = lines.stream()
                .filter(line -> !line.text().isBlank())
                .map(line -> line.reading(line.text().strip()))
                .toList();
        if (rows.stream().noneMatch(row -> StringUtils.containsAny(row.text(), ".0123456789"))
                && lines.stream().anyMatch(line -> line.text().contains(" "))) {
            return SpacedFloor.rows(lines);
        }
        return rows.stream().anyMatch(row -> StringUtils.containsAny(row.text(), SPACE)) ? splitBySpace(rows) : rows;
    }

    /** The one letter of a cell that stands apart from its neighbours. */
    static char letter(String cell, NumberedLine line, int column) {
        TextCells.requireRoom(column + 1, line);
        if (cell.length() <= 1) {
            return cell.isEmpty() ? EMPTY : cell.charAt(0);
        } else if (DIGIT.matcher(cell).matches()) {
            return DIGIT.matcher(cell).replaceFirst("$1").charAt(0);
        }
        throw line.fault(isNumber(cell) ? "maps.text.number" : "maps.text.cell", column + 1, Lines.quoted(cell));
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** Gives back the floor that editors strip from the ends of lines. */
    static List<NumberedLine> padded(List<NumberedLine> rows, int width) {
        return rows.stream()
                .map(row -> row.reading(StringUtils.rightPad(row.text(), width).substring(0, width)))
                .toList();
    }

    /** With a row for each line between two rows that has nothing at all, unless the whole file is double-spaced. */
    static List<NumberedLine> withEmptyLines(List<NumberedLine> rows) {
        if (rows.size() > 2
                && IntStream.range(1, rows.size())
                        .allMatch(y -> rows.get(y).number() > rows.get(y - 1).number() + 1)) {
            return rows;
        }
        List<NumberedLine> all = new ArrayList<>();
        for (NumberedLine row : rows) {
            while (!all.isEmpty() && all.get(all.size() - 1).number() + 1 < row.number()) {
                all.add(new NumberedLine(all.get(all.size() - 1).number() + 1, ""));
                TextCells.requireRoom(all.size(), row);
            }
            all.add(row);
        }
        return all;
    }

    /** Beside dots or digits a space is no floor, so it must part every two cells alike. */
    private static List<NumberedLine> splitBySpace(List<NumberedLine> rows) {
        NumberedLine spaced = rows.stream()
                .filter(row -> StringUtils.containsAny(row.text(), SPACE))
                .findFirst()
                .orElseThrow();
        int column = StringUtils.indexOfAny(spaced.text(), SPACE);
        List<NumberedLine> split = new ArrayList<>();
        for (NumberedLine row : rows) {
            StringBuilder letters = new StringBuilder();
            for (String cell : StringUtils.split(row.text(), SPACE)) {
                if (cell.length() > 1 && !isNumber(cell)) {
                    throw spaced.fault("maps.text.space", column + 1);
                }
                letters.append(letter(cell, row, letters.length()));
            }
            split.add(row.reading(letters.toString()));
        }
        int gap = StringUtils.indexOfAnyBut(spaced.text().substring(column), SPACE);
        for (NumberedLine row : rows) {
            int wider = row.text().indexOf(" ".repeat(gap + 1));
            if (wider >= 0) {
                throw row.fault("maps.text.space", wider + gap + 1);
            }
        }
        return split;
    }
}

package glassroom.files.maps;

import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The cells of a text map: rows of equal length, with a known letter for each cell. */
record TextCells(List<NumberedLine> rows) {
    private static final String LETTERS = ".#123456789SGsg" + TextRows.EMPTY;
    private static final int ASCII = 128;

    static TextCells checked(List<NumberedLine> rows) {
        if (rows.isEmpty() || rows.get(0).text().isEmpty()) {
            throw new BadInput("maps.empty");
        }
        TextCells cells = new TextCells(rows);
        boolean numeric = cells.isNumeric();
        for (int y = 0; y < rows.size(); y++) {
            NumberedLine row = rows.get(y);
            requireRoom(Math.max(y + 1, row.text().length()), row);
            requireLetters(row, numeric);
            if (row.text().length() != cells.width()) {
                throw row.fault("input.grid.ragged", y + 1, row.text().length(), cells.width());
            }
        }
        return cells;
    }

    static void requireRoom(int cells, NumberedLine line) {
        if (cells > Grid.LONGEST_SIDE) {
            throw line.fault("maps.text.large", Grid.LONGEST_SIDE);
        }
    }

    /** Only a map of numbers may hold a 0. */
    static void requireLetters(NumberedLine row, boolean numeric) {
        for (int x = 0; x < row.text().length(); x++) {
            int letter = row.text().codePointAt(x);
            if (LETTERS.indexOf(letter) < 0 && !(numeric && letter == '0')) {
                throw row.fault("maps.text.letter", x + 1, Lines.quoted(Character.toString(letter)));
            }
        }
    }

    int width() {
        return rows.get(0).text().length();
    }

    boolean isNumeric() {
        return !hasAny(".#");
    }

    boolean hasAny(String letters) {
        return letters.chars()
                .anyMatch(letter -> rows.stream().anyMatch(row -> row.text().indexOf(letter) >= 0));
    }

    /** The one cell with any of the letters. A second is refused. */
    Optional<Cell> only(String letters) {
        Optional<Cell> found = Optional.empty();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y).text();
            for (int i = 0; i < letters.length(); i++) {
                char letter = letters.charAt(i);
                for (int x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
                    if (found.isPresent()) {
                        throw rows.get(y).fault("maps.text.twice", x + 1, letter);
                    }
                    found = Optional.of(new Cell(x, y));
                }
            }
        }
        return found;
    }

    MapParts digits() {
        int[] counts = new int[ASCII];
        rows.forEach(row -> row.text().chars().forEach(letter -> counts[letter]++));
        List<MapParts.Part> parts = IntStream.rangeClosed('0', '9')
                .filter(digit -> counts[digit] > 0)
                .mapToObj(digit -> new MapParts.Part(Character.toString(digit), counts[digit]))
                .toList();
        String digits = String.join("", parts.stream().map(MapParts.Part::name).toList());
        return new MapParts(MapParts.Kind.DIGITS, parts, (x, y) -> digits.indexOf(letter(x, y)));
    }

    Grid grid(IntPredicate isWall) {
        int[] weights = IntStream.range(0, ASCII)
                .map(letter -> isWall.test(letter) ? Grid.WALL : Math.max(Grid.FLOOR, Character.digit(letter, 10)))
                .toArray();
        return Grid.of(width(), rows.size(), (x, y) -> weights[letter(x, y)]);
    }

    private char letter(int x, int y) {
        return rows.get(y).text().charAt(x);
    }
}

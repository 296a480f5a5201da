package glassroom.files.maps;

import glassroom.lesson.settings.Assignment;
import glassroom.lesson.settings.Types;
import glassroom.math.Grid;
import glassroom.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A map that was typed, or saved from a spreadsheet.
 *
 * @param ends the settings that {@code S} and {@code G} give
 */
record TextMap(Path file, TextCells cells, List<Assignment> ends, List<Text> notes) implements MapFile {
    /** Room for a blank line after every row, and a few above. */
    private static final int MOST_LINES = 2 * Grid.LONGEST_SIDE + 100;

    /** Room for quotes, a separator and a space around each cell of the largest map. */
    private static final int MOST_LETTERS = 5 * Grid.LONGEST_SIDE * (Grid.LONGEST_SIDE + 1);

    private static final int MOST_TITLES = 20;

    static TextMap read(Path file, Lines text) throws IOException {
        List<NumberedLine> lines = new ArrayList<>();
        List<NumberedLine> titles = new ArrayList<>();
        boolean begun = false;
        int letters = 0;
        for (NumberedLine raw = text.next(); raw != null; raw = text.next()) {
            NumberedLine line = raw.reading(Normalizer.normalize(raw.text(), Normalizer.Form.NFKC));
            letters += line.text().length();
            if (lines.size() == MOST_LINES || letters > MOST_LETTERS) {
                throw line.fault("maps.text.large", Grid.LONGEST_SIDE);
            }
            if (!begun
                    && titles.size() < MOST_TITLES
                    && (TitleLine.is(line.text(), titles.isEmpty()) || Headings.areLetters(line.text()))) {
                titles.add(line);
                lines.clear();
            } else {
                begun |= !StringUtils.containsOnly(line.text(), " \t,;\"");
                lines.add(line);
            }
        }
        if (!begun && !titles.isEmpty()) {
            TextCells.requireLetters(titles.get(0), true);
        }
        Headings headings = Headings.strip(titles, lines);
        TextCells cells = TextCells.checked(TextRows.of(headings.lines(), !titles.isEmpty() && !headings.found()));
        List<Assignment> ends = new ArrayList<>();
        cells.only("Ss").ifPresent(start -> ends.add(new Assignment("from", Types.CELL.format(start))));
        cells.only("Gg").ifPresent(goal -> ends.add(new Assignment("to", Types.CELL.format(goal))));
        Stream<Text> passedOver = titles.stream()
                .limit(1)
                .map(title -> Text.of(
                        "maps.note.title",
                        Lines.quoted(StringUtils.strip(title.text(), " \t,;\"")),
                        titles.size() > 1));
        List<Text> notes = Stream.concat(passedOver, headings.note().stream()).toList();
        return new TextMap(file, cells, ends, notes);
    }

    @Override
    public Optional<LoadedMap> find(WallChoice choice) {
        if (!choice.layers().isEmpty()) {
            throw TextFile.fault(file, Text.of("maps.layer.unneeded"));
        } else if (choice.tiles().isEmpty()) {
            return isUntold()
                    ? Optional.empty()
                    : Optional.of(new LoadedMap(cells.grid(letter -> letter == '#'), Text.plain("#"), notes, ends));
        }
        TileIds digits = choice.tiles().get();
        IntPredicate isWall = letter -> Character.isDigit(letter) && digits.contains(letter - '0');
        if (!cells.isNumeric()) {
            throw TextFile.fault(file, Text.of("maps.wall.unneeded"));
        } else if (digits.largest() > 1
                && cells.digits().all().stream()
                        .noneMatch(part -> isWall.test(part.name().charAt(0)))) {
            throw TextFile.fault(
                    file, Text.of("maps.wall.absent", digits, cells.digits().advice()));
        }
        return Optional.of(new LoadedMap(cells.grid(isWall), Text.of("maps.walls.digits", digits), notes, ends));
    }

    @Override
    public MapContents survey() {
        return new MapContents(cells.width(), cells.rows().size(), List.of(cells.digits()), List.of());
    }

    /** Ones among empty cells are as likely to be walls as ones among noughts. */
    private boolean isUntold() {
        return cells.isNumeric()
                && (cells.hasAny("0") || (cells.hasAny(" ") && cells.hasAny("1") && !cells.hasAny("23456789")));
    }
}

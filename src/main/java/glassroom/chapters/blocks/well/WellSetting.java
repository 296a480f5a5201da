package glassroom.chapters.blocks.well;

import glassroom.algo.blocks.Well;
import glassroom.lesson.input.Brush;
import glassroom.lesson.input.Gesture;
import glassroom.lesson.settings.GridLetters;
import glassroom.lesson.settings.Setting;
import glassroom.lesson.settings.Setup;
import glassroom.lesson.settings.Type;
import glassroom.math.Cell;
import glassroom.math.Grid;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** A well as a setting, which can be painted. It is typed as its bottom rows, split by {@code /}. */
public record WellSetting() implements Type<Grid> {
    private static final Grid EMPTY = of(Well.EMPTY);

    private static final char BLOCK = '#';

    public static Setting<Grid> setting(String topic) {
        return Setting.of(topic, "board", new WellSetting(), EMPTY).in(Setting.Place.HIDDEN);
    }

    public static Grid of(Well well) {
        return Grid.of(
                Well.WIDTH, Well.HEIGHT, (x, y) -> Wells.isFilled(well, new Cell(x, y)) ? Grid.WALL : Grid.FLOOR);
    }

    public static Well well(Grid board) {
        return new Well(List.of(board.toString().split("/", -1)));
    }

    /** The rows from the highest filled one down, as they are typed: with {@code #} for a block of any piece. */
    public static List<String> stack(Well well) {
        return well(of(well)).rows().stream().dropWhile(Well.EMPTY_ROW::equals).toList();
    }

    /** A well with these as its bottom rows. */
    public static Well stacked(List<String> rows) {
        return new Well(Stream.concat(Well.EMPTY.rows().stream().skip(rows.size()), rows.stream())
                .toList());
    }

    /** The setup after a press or a stroke on the board, which leaves the spared cells empty. */
    public static Setup paint(Setup setup, Setting<Grid> board, Gesture gesture, List<Cell> spared) {
        Grid painted = Brush.paint(setup.get(board), 1, gesture, Grid.WALL, spared::contains);
        return painted.equals(setup.get(board)) ? setup : setup.with(board, painted);
    }

    @Override
    public Grid parse(String typed) {
        List<String> rows = GridLetters.rows(typed);
        if (rows.size() > Well.HEIGHT) {
            throw new BadInput("blocks.error.high", rows.size(), Well.HEIGHT);
        }
        for (int y = 0; y < rows.size(); y++) {
            check(rows.get(y), y + 1);
        }
        return of(stacked(rows));
    }

    private static void check(String row, int number) {
        int[] letters = row.codePoints().toArray();
        for (int x = 0; x < letters.length; x++) {
            if (letters[x] != Well.GAP && letters[x] != BLOCK) {
                throw new BadInput("blocks.error.letter", number, x + 1, new String(letters, x, 1));
            }
        }
        if (letters.length != Well.WIDTH) {
            throw new BadInput("blocks.error.wide", number, letters.length, Well.WIDTH);
        }
    }

    @Override
    public String format(Grid board) {
        List<String> rows = stack(well(board));
        return rows.isEmpty() ? Well.EMPTY_ROW : String.join("/", rows);
    }

    @Override
    public Text usage() {
        return Text.of("blocks.usage.board");
    }
}

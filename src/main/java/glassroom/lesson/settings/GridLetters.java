package glassroom.lesson.settings;

import glassroom.math.Grid;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A grid as rows split by {@code /}: {@code .} is floor, {@code #} a wall, and 1 to 9 a weight. */
public record GridLetters() implements Type<Grid> {
    /** A slash, or any character that ends a line. */
    public static final Pattern ROW_END = Pattern.compile("[/\n\u000B\f\r\u0085\u2028\u2029]");

    @Override
    public Grid parse(String typed) {
        List<String> rows = rows(typed);
        if (rows.isEmpty()) {
            throw new BadInput("input.grid.empty");
        }
        int width = rows.get(0).length();
        requireSize(width, rows.size());
        for (int y = 0; y < rows.size(); y++) {
            if (rows.get(y).length() != width) {
                throw new BadInput("input.grid.ragged", y + 1, rows.get(y).length(), width);
            }
        }
        return Grid.of(width, rows.size(), (x, y) -> weight(rows.get(y).charAt(x), x, y));
    }

    /** The rows between slashes or line ends, without spaces or blank rows. */
    public static List<String> rows(String typed) {
        return Stream.of(ROW_END.split(typed))
                .map(row -> row.replaceAll("\\s", ""))
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** Throws {@link BadInput} if a grid of this size is past the limit. */
    public static void requireSize(long width, long height) {
        if (width > Grid.LONGEST_SIDE || height > Grid.LONGEST_SIDE) {
            throw new BadInput("input.grid.large", width, height, Grid.LONGEST_SIDE);
        }
    }

    private static int weight(char letter, int x, int y) {
        if (letter >= '1' && letter <= '9') {
            return letter - '0';
        }
        return switch (letter) {
            case '.' -> Grid.FLOOR;
            case '#' -> Grid.WALL;
            default -> throw new BadInput("input.grid.letter", y + 1, x + 1, letter);
        };
    }

    @Override
    public String format(Grid grid) {
        return grid.toString();
    }

    @Override
    public Text usage() {
        return Text.of("input.usage.grid");
    }
}

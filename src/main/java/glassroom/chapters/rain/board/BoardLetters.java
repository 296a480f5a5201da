package glassroom.chapters.rain.board;

import glassroom.lesson.settings.GridLetters;
import glassroom.lesson.settings.Type;
import glassroom.math.Cell;
import glassroom.text.BadInput;
import glassroom.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A board as rows split by {@code /} and tiles by commas, each a kind and its turns: {@code S,R/L3,P3}. */
public record BoardLetters() implements Type<PipeBoard> {
    public static final BoardLetters TYPE = new BoardLetters();
    public static final int LONGEST_SIDE = 32;

    private static final Pattern TILE_END = Pattern.compile("\\s*[,、;]\\s*|\\s+");
    private static final Pattern TILE = Pattern.compile("([ILTXSPR])([0-3]?)", Pattern.CASE_INSENSITIVE);

    @Override
    public PipeBoard parse(String typed) {
        List<List<String>> rows = Stream.of(GridLetters.ROW_END.split(typed.replace("\uFEFF", "")))
                .map(String::strip)
                .filter(row -> !row.isEmpty())
                .map(row -> List.of(TILE_END.split(row)))
                .toList();
        if (rows.isEmpty() || rows.get(0).isEmpty()) {
            throw new BadInput("rain.error.empty");
        }
        int width = rows.get(0).size();
        if (width > LONGEST_SIDE || rows.size() > LONGEST_SIDE) {
            throw new BadInput("rain.error.large", width, rows.size(), LONGEST_SIDE);
        }
        List<PipeTile> tiles = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            List<String> row = rows.get(y);
            for (int x = 0; x < row.size(); x++) {
                tiles.add(tile(row.get(x), x, y));
            }
            if (row.size() != width) {
                throw new BadInput("rain.error.ragged", y + 1, row.size(), width);
            }
        }
        return new PipeBoard(width, tiles);
    }

    private static PipeTile tile(String typed, int x, int y) {
        Matcher parts = TILE.matcher(typed);
        if (!parts.matches()) {
            throw new BadInput("rain.error.tile", y + 1, x + 1, typed);
        }
        TileKind kind = TileKind.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
        return new PipeTile(kind, parts.group(2).isEmpty() ? 0 : Integer.parseInt(parts.group(2)));
    }

    @Override
    public String format(PipeBoard board) {
        StringBuilder letters = new StringBuilder();
        for (Cell cell : board.cells()) {
            letters.append(cell.x() == 0 ? "/" : ",").append(board.tile(cell));
        }
        return letters.substring(1);
    }

    @Override
    public Text usage() {
        return Text.of("rain.usage.board");
    }
}

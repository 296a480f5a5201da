package glassroom.files.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A text map whose floor is spaces, of which a line may have lost some at its end, or gained some. */
final class SpacedFloor {
    private SpacedFloor() {}

    static List<NumberedLine> rows(List<NumberedLine> lines) {
        List<NumberedLine> rows = new ArrayList<>(lines.stream()
                .map(line -> line.reading(StringUtils.strip(line.text(), "\t")))
                .toList());
        int width = width(rows.stream()
                .map(NumberedLine::text)
                .filter(text -> !text.isBlank())
                .toList());
        rows.removeIf(row -> row.text().isBlank() && row.text().length() < width);
        boolean stripped = rows.stream().noneMatch(row -> row.text().endsWith(" "))
                && rows.stream()
                        .anyMatch(
                                row -> row.text().startsWith(" ") || row.text().length() < width);
        return TextRows.padded(stripped ? TextRows.withEmptyLines(rows) : rows, width);
    }

    /** Spaces add no column when they stray at the end of a line, or lie beyond a maze's outer wall. */
    private static int width(List<String> rows) {
        int drawn = rows.stream()
                .mapToInt(row -> row.stripTrailing().length())
                .max()
                .orElse(0);
        if (rows.size() > 2
                && drawn > 2
                && isWall(rows.get(0), drawn)
                && isWall(rows.get(rows.size() - 1), drawn)
                && rows.stream().allMatch(row -> row.startsWith("#") && row.startsWith("#", drawn - 1))) {
            return drawn;
        }
        return rows.stream().collect(Collectors.groupingBy(String::length, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(usual -> Math.max(drawn, usual.getKey()))
                .orElse(0);
    }

    private static boolean isWall(String row, int width) {
        return row.startsWith("#".repeat(width));
    }
}

package glassroom.files.maps;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.math.Grid;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class MapPropertiesTest {
    @Provide
    Arbitrary<List<String>> rows() {
        return Arbitraries.integers()
                .between(2, 6)
                .flatMap(width -> Arbitraries.strings()
                        .withChars(".#29")
                        .ofLength(width)
                        .list()
                        .ofMinSize(2)
                        .ofMaxSize(6));
    }

    @Provide
    Arbitrary<String> separators() {
        return Arbitraries.of("", " ", "\t", ",", ";", ", ");
    }

    @Property(seed = "1", tries = 300)
    void aTextMapIsTheSameHoweverItIsSaved(
            @ForAll("rows") List<String> rows,
            @ForAll("separators") String separator,
            @ForAll boolean emptyFloor,
            @ForAll boolean titled,
            @ForAll boolean windows)
            throws IOException {
        boolean empty = emptyFloor && !separator.isEmpty() && !separator.equals(" ");
        Assume.that(!separator.equals(" ") || String.join("", rows).matches(".*[.29].*"));
        Assume.that(!empty || rows.stream().anyMatch(row -> row.matches(".*\\..+")));
        String text = rows.stream()
                .map(row -> row.chars()
                        .mapToObj(letter -> empty && letter == '.' ? "" : Character.toString(letter))
                        .collect(Collectors.joining(separator)))
                .collect(Collectors.joining("\n", titled ? "Level 2\n" : "", "\n"));
        assertThat(read(windows ? "\uFEFF" + text.replace("\n", "\r\n") : text)).hasToString(String.join("/", rows));
    }

    @Property(seed = "1", tries = 300)
    void anObjectCoversWhatJava2dSaysItContains(
            @ForAll @IntRange(min = -10, max = 50) int x,
            @ForAll @IntRange(min = -10, max = 40) int y,
            @ForAll @IntRange(min = 1, max = 60) int width,
            @ForAll @IntRange(min = 1, max = 60) int height,
            @ForAll @IntRange(min = -360, max = 360) int degrees,
            @ForAll boolean round)
            throws IOException {
        // The fractions keep every centre off the edges.
        double left = x + 0.137;
        double top = y + 0.291;
        Shape shape = round
                ? new Ellipse2D.Double(left, top, width, height)
                : new Rectangle2D.Double(left, top, width, height);
        AffineTransform back = AffineTransform.getRotateInstance(Math.toRadians(-degrees), left, top);
        Grid expected = Grid.of(4, 3, (column, row) -> {
            double[] centre = {10 * column + 5, 10 * row + 5};
            back.transform(centre, 0, centre, 0, 1);
            return shape.contains(centre[0], centre[1]) ? Grid.WALL : Grid.FLOOR;
        });
        String object = "<object x='%s' y='%s' width='%s' height='%s' rotation='%s'>%s</object>"
                .formatted(left, top, width, height, degrees, round ? "<ellipse/>" : "");
        assertThat(read(TiledMapTest.tmx(TiledMapTest.objects("Walls", object))))
                .isEqualTo(expected);
    }

    @Property(seed = "1", tries = 200)
    void idsAreReadBackAsTheyAreWritten(@ForAll @Size(min = 1, max = 20) Set<@IntRange(max = 30) Integer> ids) {
        TileIds read = TileIds.parse(TileIds.of(ids).toString());
        assertThat(IntStream.range(0, 40).filter(read::contains)).containsExactlyInAnyOrderElementsOf(ids);
    }

    private static Grid read(String content) throws IOException {
        Path file = Files.writeString(Files.createTempFile("level", ".map"), content);
        try {
            return MapFile.read(file).level(WallChoice.NONE).grid();
        } finally {
            Files.delete(file);
        }
    }
}

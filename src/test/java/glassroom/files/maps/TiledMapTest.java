package glassroom.files.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The maps are 4x3 cells of 10 pixels. */
class TiledMapTest {
    static final String GROUND = layer("Ground", "1,2,1,1, 1,2147483650,1,1, 1,1,1,3");
    static final String FLOWERS = layer("Flowers", "0,0,0,0, 0,0,0,0, 4,0,0,0");
    static final String COLLIDES =
            "<tile id='1'><properties><property name='collides' value='true'/></properties></tile>";

    private static final String TWOS = ".#../.#../....";
    private static final String NONE = "..../..../....";

    @TempDir
    Path folder;

    static Stream<Arguments> marks() {
        return Stream.of(
                Arguments.of(tmx(tileset(COLLIDES) + GROUND + FLOWERS), TWOS),
                Arguments.of(tmx(tileset("<tile id='1'><objectgroup><object/></objectgroup></tile>") + GROUND), TWOS),
                Arguments.of(tmx(tileset(COLLIDES) + FLOWERS), NONE),
                Arguments.of(
                        tmx(tileset(COLLIDES)
                                + GROUND
                                + FLOWERS.replace("Flowers", "Obstacles")
                                + objects("Collision", "<object x='30' width='10' height='10'/>")),
                        ".#.#/.#../#..."),
                Arguments.of(
                        tmx(GROUND + "<group name='Walls' offsetx='10'>" + FLOWERS + "</group>"), "..../..../.#.."),
                Arguments.of(
                        tmx(GROUND
                                + FLOWERS.replace(
                                        "<data", "<properties><property name='solid' value='1'/></properties><data")),
                        "..../..../#..."),
                Arguments.of(
                        tmx(tileset(COLLIDES)
                                + objects(
                                        "Props",
                                        "<object gid='2' y='10' width='10' height='10'/>"
                                                + "<object gid='3' y='30' width='10' height='10'/>")),
                        "#.../..../...."),
                Arguments.of(
                        json("\"tiles\": [{\"properties\": [{\"value\": true, \"name\": \"isSolid\"}], \"id\": 1}]"),
                        TWOS),
                Arguments.of(json("\"tiles\": [{\"objectgroup\": {\"objects\": [{}]}, \"id\": 1}]"), TWOS),
                Arguments.of(json("\"tiles\": {\"1\": {\"objectgroup\": {\"objects\": [{}]}}}"), TWOS),
                Arguments.of(
                        json("\"tileproperties\": {\"1\": {\"collides\": true}, \"2\": {\"solid\": false}}"), TWOS),
                Arguments.of("""
                        {"layers": [{"layers": [{"objects": [
                        {"ellipse": false, "height": 10, "width": 10, "x": 0, "y": 0},
                        {"polygon": [{"x": 0, "y": 0}, {"x": 22, "y": 0}, {"x": 0, "y": 22}], "x": 10, "y": 0}],
                        "name": "walls", "offsety": 10, "type": "objectgroup"}], "offsetx": 10, "type": "group"}],
                        "height": 3, "tileheight": 10, "tilewidth": 10, "width": 4}""", "..../.###/..#."),
                Arguments.of(
                        "<map infinite='1' tilewidth='10' tileheight='10'><layer name='a'><data encoding='csv'>"
                                + "<chunk x='-2' y='-1' width='3' height='2'>1,1,1,1,1,1</chunk></data></layer>"
                                + objects("Walls", "<object x='-10' y='0' width='90' height='10'/>") + "</map>",
                        ".../.##"));
    }

    @ParameterizedTest
    @MethodSource("marks")
    void theWallsAreAllThatTheMapMarks(String content, String rows) throws IOException {
        assertThat(map(content).level(WallChoice.NONE).grid()).hasToString(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <object x='6' y='0' width='18' height='14'/>                             | .#../..../....
            <object x='5' y='5' width='10' height='10'/>                             | #.../..../....
            <object x='-99' y='20' width='999' height='99'/>                         | ..../..../####
            <object x='20' y='0' width='30' height='10' rotation='90'/>              | .#../.#../.#..
            <object x='2' y='-2' width='60' height='6' rotation='45'/>               | #.../.#../..#.
            <object width='40' height='30'><ellipse/></object>                       | .##./####/.##.
            <object x='3' y='-3' width='45' height='8' rotation='45'><ellipse/></object> | #.../.#../..#.
            <object y='30'><polygon points='0,0 32,0 0,-32'/></object>               | #.../##../###.
            <object gid='2147483649' x='10' y='20' width='20' height='10'/>          | ..../.##./....
            <object gid='1' x='10' y='20'/>                                          | ..../.#../....
            <object gid='9' x='20' y='15' width='20' height='10'/>                   | ..../.##./....
            <object x='5' y='5'><point/></object>                                    | ..../..../....
            <object><polyline points='0,0 40,0 40,30'/></object>                     | ..../..../....
            <object width='40' height='30'><text>Hello</text></object>               | ..../..../....
            """)
    void anObjectBlocksTheCellsWhoseCentresItCovers(String object, String rows) throws IOException {
        MapFile map =
                map(tmx(tileset("") + "<tileset firstgid='9' objectalignment='center'/>" + objects("Things", object)));
        assertThat(map.level(WallChoice.ofLayers(List.of("things"))).grid()).hasToString(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "Walls, true", "COLLISION, true", "Collision Layer 2, true", "stone_walls, true", "collisionObjects, true",
        "壁, true", "Wallpaper, false", "Wall lamps, false", "No collision, false", "Background walls, false",
        "Tile Layer 1, false"
    })
    void aNameSaysWhetherALayerIsSolid(String name, boolean solid) throws IOException {
        assertThat(map(tmx(GROUND + FLOWERS.replace("Flowers", name)))
                        .find(WallChoice.NONE)
                        .isPresent())
                .isEqualTo(solid);
    }

    @Test
    void aFullLayerWithNoMarksIsAskedAbout() throws IOException {
        MapFile map =
                map(tmx(tileset(COLLIDES.replace("true", "false") + "<tile id='2'><objectgroup/></tile>") + GROUND));
        assertThatThrownBy(() -> map.level(WallChoice.NONE))
                .hasMessageContainingAll("wall=", "1 (9), 2 (2), 3 (1)", "layer=", "Ground (12)");
        assertThat(map.level(WallChoice.ofTiles("2")).grid()).hasToString(TWOS);
        assertThat(map.level(WallChoice.ofTiles("2147483650")).grid()).hasToString(TWOS);
        assertThat(map.level(WallChoice.ofTiles("9, 2-3")).grid()).hasToString(".#../.#../...#");
        assertThatThrownBy(() -> map.level(WallChoice.ofTiles("7"))).hasMessageContainingAll("wall=7", "2 (2)");
        assertThatThrownBy(() -> WallChoice.ofTiles("two")).hasMessageContaining("wall=two");
    }

    @Test
    void aChoiceOverridesTheMarks() throws IOException {
        MapFile map = map(tmx(tileset(COLLIDES) + GROUND + FLOWERS));
        assertThat(chosen(map, "Flowers", null)).isEqualTo("..../..../#...");
        assertThat(chosen(map, "flowers,ground", null)).isEqualTo("####/####/####");
        assertThat(chosen(map, null, "3,4")).isEqualTo("..../..../#..#");
        assertThat(chosen(map, "Ground", "3,4")).isEqualTo("..../..../...#");
        assertThat(chosen(map, "Flowers", "0")).isEqualTo("####/####/.###");
    }

    @Test
    void aTilesetFileIsReadInEitherNotationByARelativePathOnly() throws IOException {
        Path sets = Files.createDirectory(folder.resolve("sets"));
        Path xml =
                Files.writeString(sets.resolve("a.tsx"), "<tileset>" + COLLIDES.replace("'1'", "'0'") + "</tileset>");
        Files.writeString(sets.resolve("a.tsj"), "{\"tiles\": [{\"id\": 0, \"properties\": {\"solid\": \"true\"}}]}");
        for (String source : List.of("sets/a.tsx", "sets\\a.tsx", "sets/../sets/a.tsj")) {
            assertThat(withTileset(source, GROUND).level(WallChoice.NONE).grid())
                    .hasToString(TWOS);
        }
        assertThatThrownBy(() -> withTileset(xml.toString(), GROUND).level(WallChoice.NONE))
                .hasMessageContainingAll("relative", "wall=");
        assertThat(Language.EN.say(
                        withTileset("gone.tsx", FLOWERS).level(WallChoice.NONE).report()))
                .contains("\"Flowers\", the only tile layer", "gone.tsx");
    }

    @Test
    void aDamagedTilesetLeavesTheWallsToTheUser() throws IOException {
        Files.writeString(folder.resolve("cut.tsx"), "<tileset><tile");
        MapFile map = withTileset("cut.tsx", FLOWERS);
        assertThatThrownBy(() -> map.level(WallChoice.NONE)).hasMessageContainingAll("cut.tsx", "not valid XML");
        assertThat(chosen(map, "Flowers", null)).isEqualTo("..../..../#...");
    }

    @Test
    void theReportNamesEveryKindOfMark() throws IOException {
        MapFile map = map(tmx(tileset(COLLIDES) + GROUND + objects("Walls", "<object template='rock.tx'/>")));
        assertThat(Language.EN.say(map.level(WallChoice.NONE).report()))
                .contains("layer \"Walls\"", "collision shape, 2 (2 of 4x3 cells)", "templates: 1");
    }

    private static String chosen(MapFile map, String layer, String wall) {
        return map.level(WallChoice.typed(Optional.ofNullable(layer), Optional.ofNullable(wall)))
                .grid()
                .toString();
    }

    private MapFile withTileset(String source, String layers) throws IOException {
        return map(tmx("<tileset firstgid='2' source='" + source + "'/>" + layers));
    }

    private MapFile map(String content) throws IOException {
        return MapFile.read(Files.writeString(folder.resolve("level.tmx"), content));
    }

    static String tmx(String content) {
        return "<map width='4' height='3' tilewidth='10' tileheight='10'>" + content + "</map>";
    }

    static String tileset(String tiles) {
        return "<tileset firstgid='1' tilewidth='10' tileheight='10'>" + tiles + "</tileset>";
    }

    static String objects(String name, String objects) {
        return "<objectgroup name='" + name + "'>" + objects + "</objectgroup>";
    }

    private static String layer(String name, String ids) {
        return "<layer name='" + name + "'><data encoding='csv'>" + ids + "</data></layer>";
    }

    private static String json(String tileset) {
        return """
                {"height": 3, "layers": [{"data": [1,2,1,1, 1,2,1,1, 1,1,1,3], "height": 3, "name": "Ground", "width": 4}],
                "tilesets": [{%s, "firstgid": 1}], "width": 4}""".formatted(tileset);
    }
}

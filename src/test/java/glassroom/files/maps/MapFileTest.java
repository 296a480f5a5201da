package glassroom.files.maps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.math.Grid;
import glassroom.text.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MapFileTest {
    private static final String ROWS = "#../.#.";
    private static final int[] IDS = {7, 0, 0, 0, 0x8000_0001, 0};
    private static final String CSV = "<data encoding='csv'>7,0,0,\n0,2147483649,0</data>";
    private static final String MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n@.G\nST.\n";

    @TempDir
    Path folder;

    static Stream<String> sameMap() throws IOException {
        List<String> files = new ArrayList<>(List.of(
                "#..\n.#.\n",
                "\uFEFF\r\n# . . \r\n\r\n.\t#\t.",
                "#..\r.#.",
                "A title\n\"#\",,\n,#,\n",
                "#  \n # \n",
                """
                <map width='3' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1'><tile id='0'><objectgroup>
                <object/></objectgroup></tile></tileset><objectgroup name='Walls' offsetx='1'>
                <object width='8' height='8'><ellipse/></object><object><polygon points='8,8 16,8 11,16'/></object>
                </objectgroup></map>""",
                """
                {"width": 3, "height": 2, "tilewidth": 8, "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties":
                [{"name": "solid", "value": true}]}]}], "layers": [{"data": [1, 2, 2, 2, 2, 2]}, {"name": "Walls",
                "objects": [{"x": 8, "y": 8, "polygon": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 4, "y": 8}]}]}]}""",
                MOVING_AI,
                "Type octile\r\nWIDTH  3\r\nheight\t2\r\n\r\nMap\r\nO..\r\n.W.\r\n\r\n",
                tmx(layer("a", CSV)),
                tmx(layer("floor", CSV.replace('0', '1')) + "<group name='g'>" + layer("Collision", CSV) + "</group>"),
                tmx(layer(
                        "a",
                        "<data><tile gid='7'/><tile/><tile/><tile/><tile gid='1'/><tile gid='2147483648'/></data>")),
                tmx(layer("a", "<data encoding='csv'><![CDATA[7,0,0]]>,0,<!-- c -->1,0</data>")),
                json("\"data\": [7, 0, 0, 0, 2147483649, 0]"),
                """
                <map infinite='1' width='9000' height='9'><layer name='a'><data encoding='csv'>
                <chunk x='-2' y='-5' width='2' height='2'>1,0,0,1</chunk>
                <chunk x='0' y='-5' width='1' height='2'>0,0</chunk></data></layer></map>""",
                """
                {"infinite": true, "layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [
                {"data": [1, 0, 0], "x": 4, "y": -1, "width": 3, "height": 1},
                {"data": [1], "x": 5, "y": 0, "width": 1, "height": 1}]}]}]}"""));
        for (String packing : List.of("", "zlib", "gzip")) {
            String data = packed(IDS, packing);
            files.add(tmx(
                    layer("a", "<data encoding='base64' compression='%s'>\n %s\n</data>".formatted(packing, data))));
            files.add(json("\"data\": \"%s\", \"encoding\": \"base64\", \"compression\": \"%s\""
                    .formatted(data.replace("/", "\\/"), packing)));
        }
        return files.stream();
    }

    @ParameterizedTest
    @MethodSource("sameMap")
    void everyFormatGivesTheSameGrid(String content) throws IOException {
        assertThat(read(file(content))).hasToString(ROWS);
    }

    @Test
    void utf16IsReadByItsMark() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.txt"), "#..\n.#.", StandardCharsets.UTF_16);
        assertThat(read(file)).hasToString(ROWS);
    }

    @Test
    void anUnclearLayerIsAskedFor() throws IOException {
        Path file = file(tmx(layer("Sky", CSV.replace('7', '0')) + layer("Ground", CSV) + "<group name='g'>"
                + layer("Sky", CSV) + "</group>"));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("Sky (1), Ground (2), g/Sky (2)");
        assertThatThrownBy(() -> read(file, "sea")).hasMessageContainingAll("sea", "Ground");
        assertThat(read(file, "ground")).hasToString(ROWS);
        assertThat(read(file, "Sky")).hasToString(".../.#.");
    }

    static Stream<Arguments> faults() throws IOException {
        return Stream.of(
                Arguments.of(" \n", "empty"),
                Arguments.of(
                        tmx(IntStream.range(0, 2000)
                                .mapToObj(i -> "<a" + i + "/>")
                                .collect(Collectors.joining())),
                        "not laid out"),
                Arguments.of("..\n\n.x", "line 3: Column 2 holds \"x\""),
                Arguments.of("..\n...", "line 2: Row 2 has 3 cells"),
                Arguments.of(".".repeat(2049), "2048x2048"),
                Arguments.of(".".repeat(100_000), "2048x2048"),
                Arguments.of(".\n".repeat(2049), "2048x2048"),
                Arguments.of(MOVING_AI.replace("width 3", "width 99999999999"), "2048x2048"),
                Arguments.of(MOVING_AI.replace("height 2", "height 3"), "2 rows"),
                Arguments.of(MOVING_AI.replace("map\n", ""), "header"),
                Arguments.of(tmx(layer("a", CSV)).replace("orthogonal", "isometric"), "isometric"),
                Arguments.of(tmx(layer("a", CSV.replace("7,", ""))), "5 tiles"),
                Arguments.of(tmx(layer("a", CSV.replace("7", "4294967296"))), "damaged"),
                Arguments.of(tmx(layer("a", "<data encoding='base64' compression='zstd'>AAAA</data>")), "zstd"),
                Arguments.of(
                        tmx(layer(
                                "a",
                                "<data encoding='base64' compression='zlib'>" + packed(new int[1 << 20], "zlib")
                                        + "</data>")),
                        "more tiles"),
                Arguments.of(tmx("<group>".repeat(100)), "64 deep"),
                Arguments.of(tmx("<!--" + "x".repeat(2 << 20) + "-->"), "1 MB"),
                Arguments.of("{\"a\":" + "[".repeat(100), "64 deep"),
                Arguments.of("{\"layers\": [\n{", "line 2: This is not valid JSON"),
                Arguments.of("{\"name\": \"a package\"}", "no tile layer"),
                Arguments.of(json("\"data\": [0]").replace("\"width\": 3", "\"width\": 4000"), "2048x2048"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamedWithItsFile(String content, String words) throws IOException {
        Path file = file(content);
        assertThatThrownBy(() -> read(file)).isInstanceOf(BadInput.class).hasMessageContainingAll("level.map", words);
    }

    @Test
    void aMissingOrHugeFileIsRefusedUnread() throws IOException {
        assertThatThrownBy(() -> read(folder.resolve("missing.map")))
                .hasMessageContainingAll("missing.map", "no such file");
        Path huge = folder.resolve("huge.tmx");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(65 << 20);
        }
        assertThatThrownBy(() -> read(huge)).hasMessageContaining("64 MB");
    }

    @Test
    void xmlLoadsNothingFromOutside() throws IOException {
        Path tiles = Files.writeString(folder.resolve("tiles.csv"), "7,0,0,0,1,0");
        Path entity = file("<!DOCTYPE map [<!ENTITY tiles SYSTEM '%s'>]>".formatted(tiles.toUri())
                + tmx(layer("a", "<data encoding='csv'>&tiles;</data>")));
        assertThatThrownBy(() -> read(entity)).isInstanceOf(BadInput.class);
        Path oldStyle = file("<!DOCTYPE map SYSTEM '%s'>".formatted(tiles.toUri()) + tmx(layer("a", CSV)));
        assertThat(read(oldStyle)).hasToString(ROWS);
    }

    @Test
    void damageGivesAGridOrAMessageAndNothingElse() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (String sample : sameMap().toList()) {
            for (int i = 0; i < Integer.getInteger("fuzz", 150); i++) {
                Path file = Files.write(folder.resolve("fuzz"), damaged(sample.getBytes(UTF_8), random));
                try {
                    assertThat(read(file).width()).isBetween(1, Grid.LONGEST_SIDE);
                } catch (BadInput bad) {
                    assertThat(bad).hasMessageContaining("fuzz");
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }

    private static byte[] damaged(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length);
        int from = random.nextInt(bytes.length);
        switch (random.nextInt(4)) {
            case 0 -> bytes[at] = (byte) random.nextInt();
            case 1 -> bytes[at] = (byte) "0123456789-[]{}<>\"".charAt(random.nextInt(18));
            case 2 -> System.arraycopy(bytes, from, bytes, at, random.nextInt(bytes.length - Math.max(at, from)));
            default -> {
                return Arrays.copyOf(bytes, at);
            }
        }
        return bytes;
    }

    private static Grid read(Path file, String... layers) {
        return MapFile.read(file).level(WallChoice.ofLayers(List.of(layers))).grid();
    }

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("level.map"), content);
    }

    private static String tmx(String layers) {
        return "<map orientation='orthogonal' width='3' height='2'><tileset source='none.tsx'/>" + layers + "</map>";
    }

    private static String layer(String name, String data) {
        return "<layer name='" + name + "' width='3' height='2'>" + data + "</layer>";
    }

    private static String json(String data) {
        return "{\"height\": 2, \"layers\": [{" + data
                + ", \"height\": 2, \"name\": \"a\", \"type\": \"tilelayer\", \"width\": 3}], \"width\": 3}";
    }

    private static String packed(int[] ids, String packing) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(4 * ids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(ids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (packing) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(raw.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}

package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapInputsTest {
    private static final String TILED = "<map width='3' height='2' tilewidth='16' tileheight='16'>"
            + "<layer name='Ground'><data encoding='csv'>1,1,1,1,1,2</data></layer></map>";

    @TempDir
    Path folder;

    @Test
    void whatWasTakenAsAWallIsSaidBesideTheJson() throws IOException {
        Console console = run(TILED, "explain path map=@ wall=2 from=0,0 to=1,0");
        assertThat(console.err()).contains("level.map: Taken as walls: tile 2 (1 of 3x2 cells).");
        assertThat(console.json().at("/result/points")).hasToString("[[8.0,8.0],[24.0,8.0]]");
    }

    @Test
    void aTypedCellSizeWinsAndAGameKeepsItsOwn() throws IOException {
        assertThat(result(TILED, "explain path map=@ wall=2 from=0,0 to=0,0 cellSize=10")
                        .get("points"))
                .hasToString("[[5.0,5.0]]");
        assertThat(result(TILED, "play room map=@ wall=2 --ticks 0").get("player"))
                .isEqualTo(Console.result("play room grid=.../..# --ticks 0").get("player"));
    }

    @Test
    void typedEndsWinOverMarkedOnes() throws IOException {
        JsonNode result = result("S.#\n..G\n", "explain path map=@ to=0,1");
        assertThat(result.get("cells")).hasToString("[[0,0],[0,1]]");
    }

    @Test
    void waterIsAWallFromLandAndTheOnlyFloorFromWater() throws IOException {
        String lake = "type octile\nheight 2\nwidth 3\nmap\n.W.\nWWW\n";
        assertThat(result(lake, "explain path map=@ from=0,0 to=2,0")
                        .get("found")
                        .asBoolean())
                .isFalse();
        JsonNode swum = result(lake, "explain path map=@ from=0,1 to=2,1");
        assertThat(swum.get("cost").asDouble()).isEqualTo(2);
        assertThat(swum.get("walls").asInt()).isEqualTo(2);

        run(lake, "explain path map=@ --save @.glassroom").json();
        assertThat(result(lake, "explain --scene @.glassroom from=0,1 to=2,1")).isEqualTo(swum);
    }

    @Test
    void aComparisonPastItsLimitIsRefusedOrNoted() throws IOException {
        String large = " columns=1025 rows=1024 from=1,1 to=2,1";
        Console refused = Console.run("explain path compare=bfs" + large);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("1024x1024", "compare=");

        run("", "explain path compare=bfs --save @.glassroom").json();
        assertThat(result("", "explain --scene @.glassroom" + large)
                        .get("notes")
                        .toString())
                .contains("Only one run");
    }

    private JsonNode result(String content, String command) throws IOException {
        return run(content, command).json().get("result");
    }

    /** The file's path goes in place of {@code @}. */
    private Console run(String content, String command) throws IOException {
        Path file = Files.writeString(folder.resolve("level.map"), content);
        return Console.runWords(Arrays.stream((command + " --json --brief").split(" "))
                .map(word -> word.replace("@", file.toString()))
                .toArray(String[]::new));
    }
}

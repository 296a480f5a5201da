package glassroom.files.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.chapters.Chapters;
import glassroom.chapters.room.path.PathSettings;
import glassroom.lesson.settings.Setup;
import glassroom.math.Cell;
import glassroom.text.BadInput;
import glassroom.text.Language;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TextMapTest {
    @TempDir
    Path folder;

    static Stream<Arguments> maps() {
        return Stream.of(
                Arguments.of("####\n#  #\n####\n", "####/#..#/####"),
                Arguments.of("#### \n\n#  #\n####\n\n", "####/#..#/####"),
                Arguments.of("# # #\n#   #\n", "#.#.#/#...#"),
                Arguments.of(" # \n # \n   \n", ".#./.#./..."),
                Arguments.of(" #\n\n  #\n#\n", ".#./.../..#/#.."),
                Arguments.of("\t# #\n\t  #\n", "#.#/..#"),
                Arguments.of(". # 5\n. . .\n", ".#5/..."),
                Arguments.of(".  #  5\n.  .  .\n", ".#5/..."),
                Arguments.of("\t#\t\n\t\t\n", ".#./..."),
                Arguments.of("\t#\n\n\t\t#\n#\n", ".#./.../..#/#.."),
                Arguments.of(",,\n,#,\n,,\n", ".../.#./..."),
                Arguments.of(".;#;\n.;.;\n", ".#/.."),
                Arguments.of(".,#,\n.,.\n", ".#/.."),
                Arguments.of(",#,\n#,#,\n", ".#./##."),
                Arguments.of("\"#\", \"\", \"3\"\n#, ,2.0\n", "#.3/#.2"),
                Arguments.of("\t.#.\n\t...\n", ".#./..."),
                Arguments.of("\t191\n\t111\n", ".9./..."),
                Arguments.of("\t. #\n\t. .\n", ".#/.."),
                Arguments.of("  .#.\t\n  ...\t\n", ".#./..."),
                Arguments.of("＃．５\nＳ．Ｇ\n", "#.5/..."),
                Arguments.of("＃　＃\n＃　　\n", "#.#/#.."),
                Arguments.of("Stage 1-1, 2024.05.01\n\n.#\n..\n", ".#/.."),
                Arguments.of("迷路\n.#\n..\n", ".#/.."),
                Arguments.of("Type A\nby Sam\n.#\n..\n", ".#/.."),
                Arguments.of("My maze,,\n,#,\n,,\n", ".#./..."),
                Arguments.of("My maze,\n,\n.,#\n.,.\n", ".#/.."),
                Arguments.of("Maze 10x10\n.#\n..\n", ".#/.."),
                Arguments.of(",#,\n \n,,#\n", ".#./..#"),
                Arguments.of("### \n# # \n### \n", "###/#.#/###"),
                Arguments.of("  #  \n  #  \n  #  \n", "..#../..#../..#.."),
                Arguments.of(",A,B,C\n1,.,#,.\n2,.,.,5\n3,#,.,.\n", ".#./..5/#.."),
                Arguments.of("My maze\n\"\";\"A\";\"B\"\n\"4\";;#\n\"5\";;\n\"7\";#;\n", ".#/../#."),
                Arguments.of("\tA\tB\tC\n1\t\t#\t\n2\t\t\t\n", ".#./..."),
                Arguments.of(
                        ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S\n1,#" + ",".repeat(18) + "\n", "#" + ".".repeat(18)),
                Arguments.of(",0,1,2\n0,.,#,.\n1,.,.,.\n", ".#./..."),
                Arguments.of("row,left,right\n1,.,#\n2,.,.\n", ".#/.."),
                Arguments.of("A,B,C\n1,#,.\n2,.,.\n", ".#./2.."),
                Arguments.of("My maze,,\n1,#,.\n2,.,.\n", ".#./2.."),
                Arguments.of("1 1\n1 1\n", "../.."));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void itIsReadAsItWasMeant(String content, String rows) throws IOException {
        assertThat(map(content).level(WallChoice.NONE).grid()).hasToString(rows);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(".x.\n...\n", "line 1: Column 2 holds \"x\""),
                Arguments.of("\tx\t\n\t#\t\n", "line 1: Column 2 holds \"x\""),
                Arguments.of("..,.\n....\n", "Column 3 holds \",\""),
                Arguments.of(",A,B\n1,.,#\n#,.,.\n", "line 3: The headings A, B"),
                Arguments.of("■.■\n...\n", "If \"■\" is your wall, replace each with #"),
                Arguments.of("XXXX\nXOOX\nXXXX\n", "\"X\""),
                Arguments.of("Only words\n", "line 1: Column 1 holds \"O\""),
                Arguments.of("#DIV/0!,0,1\n0,0,1\n", "line 1: Column 1 holds \"#DIV/0!\""),
                Arguments.of("11one111\n11111111\n", "line 1: Column 3"),
                Arguments.of(".,#\n.,.\nThe end\n", "line 3: Column 1 holds \"The end\""),
                Arguments.of(",".repeat(5000), "2048x2048"),
                Arguments.of((".".repeat(16_000) + "\n").repeat(1400), "line 1312: The map is larger"),
                Arguments.of("..0\n.#.\n", "holds \"0\""),
                Arguments.of("1 1\n1 15\n", "line 2: Column 2 holds 15"),
                Arguments.of(" 1  1\n 1 15\n", "holds 15"),
                Arguments.of("1,10\n1,1\n", "holds 10"),
                Arguments.of("\t15\t\n\t\t\n", "holds 15"),
                Arguments.of("1,-1\n1,1\n", "holds -1"),
                Arguments.of(".,##\n.,.\n", "holds \"##\""),
                Arguments.of(".,\"#\n.,.\n", "quotation mark"),
                Arguments.of(".,#,.\n.,.\n", "Row 2 has 2 cells"),
                Arguments.of("#. #\n#. #\n", "Column 3 holds a space"),
                Arguments.of(". #   .\n. #   .\n", "holds a space"),
                Arguments.of("S.\n.S\n", "line 2: Column 2 holds a second S"),
                Arguments.of(",#" + "\n".repeat(3000) + "#", "2048x2048"),
                Arguments.of("0,1\n0,0\n", "wall=0 or wall=1. The digits, with their counts: 0 (3), 1 (1)"),
                Arguments.of("1,,1\n,,1\n", "wall="));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void whatIsUnclearIsRefused(String content, String words) {
        assertThatThrownBy(() -> map(content).level(WallChoice.NONE))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("level.txt", words);
    }

    @Test
    void eitherDigitMayBeTheWall() throws IOException {
        MapFile map = map("011\n00G\n");
        assertThat(map.level(WallChoice.ofTiles("1")).grid()).hasToString(".##/...");
        assertThat(map.level(WallChoice.ofTiles("0")).grid()).hasToString("#../##.");
        assertThatThrownBy(() -> map.level(WallChoice.ofTiles("2"))).hasMessageContainingAll("wall=2", "0 (3)");
        assertThatThrownBy(() -> map(".#").level(WallChoice.ofTiles("1"))).hasMessageContaining("Leave out wall=");
    }

    @Test
    void theEndsAreMarkedAndTheTitleIsReported() throws IOException {
        LoadedMap level = map("My maze\n.#G\ns..\n").level(WallChoice.NONE);
        Setup setup = level.setup(Chapters.MAP_TOPIC);
        assertThat(setup.get(PathSettings.FROM)).isEqualTo(new Cell(0, 1));
        assertThat(setup.get(PathSettings.TO)).isEqualTo(new Cell(2, 0));
        assertThat(Language.EN.say(level.report())).contains("# (1 of 3x2 cells)", "\"My maze\"");
    }

    @Test
    void shiftJisIsRefusedWithTheRemedy() throws IOException {
        Path file = Files.writeString(folder.resolve("level.txt"), "＃．\n．．\n", Charset.forName("Shift_JIS"));
        assertThatThrownBy(() -> MapFile.read(file)).hasMessageContainingAll("line 1", "UTF-8");
    }

    private MapFile map(String content) throws IOException {
        return MapFile.read(Files.writeString(folder.resolve("level.txt"), content));
    }

    @Test
    void rowNumbersAreReportedWhetherTheyAreLeftOutOrNot() throws IOException {
        String rows = "1,.,#\n2,.,.\n3,.,.\n";

        assertThat(Language.EN.say(map(",A,B\n" + rows).level(WallChoice.NONE).report()))
                .contains("2x3", "not part of the map");
        assertThat(Language.EN.say(map(rows).level(WallChoice.NONE).report()))
                .contains("3x3", "If it holds row numbers");
    }
}

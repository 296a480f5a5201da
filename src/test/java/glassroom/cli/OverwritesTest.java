package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there")
class OverwritesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeFiles() throws IOException {
        Path map = Files.writeString(folder.resolve("map.csv"), "....\n.##.\n....\n");
        Files.writeString(folder.resolve("tiles.json"), "{\"type\": \"tileset\"}");
        Files.createLink(folder.resolve("hard.csv"), map);
        Files.createSymbolicLink(folder.resolve("soft.csv"), map);
        Files.createSymbolicLink(folder.resolve("here"), folder);
        Files.createSymbolicLink(folder.resolve("ahead"), Path.of("new.svg"));
        assertThat(run("explain turn --save @s.glassroom").status()).isZero();
        Files.copy(folder.resolve("s.glassroom"), folder.resolve("scene.html"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explain path map=@map.csv --save @map.csv                  | --save would overwrite the file that map=
            explain path MAP = @map.csv --save @./map.csv              | --save would overwrite the file that map=
            play room map=~map.csv --save @map.csv                     | --save would overwrite the file that map=
            open path map=@soft.csv --save @map.csv                    | --save would overwrite the file that map=
            export path map=@map.csv --out @soft.csv                   | --out would overwrite the file that map=
            export path map=@map.csv --out @hard.csv                   | --out would overwrite the file that map=
            export --scene @s.glassroom map=@map.csv -o @here/map.csv  | --out would overwrite the file that map=
            explain --scene @s.glassroom to=5 --save ~s.glassroom      | --save would overwrite the file that --scene
            worksheet --scene @scene.html --out @scene.html            | --out would overwrite the file that --scene
            export turn --out @new.svg --save @here/new.svg            | --save would overwrite the file that --out
            export turn --out @new.svg --save @ahead                   | --save would overwrite the file that --out
            export turn --out @new.svg --save @NEW.svg                 | --save would overwrite the file that --out
            worksheet turn --out @scene.html --save ~scene.html        | --save would overwrite the file that --out
            explain path map=@map.csv --save @tiles.json               | not a scene
            export turn --out @no/new.svg --save @s.glassroom --title T | no such folder
            worksheet turn --out @new.html --save @no/s.glassroom      | no such folder
            worksheet turn --out @new.pdf --save @new.glassroom        | .html
            export rain --ticks 216001 -o @new.svg --save @s.glassroom | past a limit
            """)
    void aRefusedCommandLeavesEveryFileAsItWas(String command, String cause) throws IOException {
        Map<Path, String> before = contents();
        Console console = run(command);
        assertThat(console.err()).contains(cause);
        assertThat(console.status()).isEqualTo(2);
        assertThat(console.opened()).isEmpty();
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aCommandCanBeRunAgainOverItsOwnOutput() {
        for (String title : new String[] {"First", "Second"}) {
            assertThat(run("export path map=@map.csv -o @new.svg --save @new.json --title " + title)
                            .status())
                    .isZero();
            assertThat(folder.resolve("new.svg")).content().contains(title);
            assertThat(folder.resolve("new.json")).content().contains(title);
        }
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.readString(file));
            }
        }
        return contents;
    }

    /** An {@code @} stands for the test's folder, and a {@code ~} for the way there from the current one. */
    private Console run(String command) {
        Path relative = Path.of("").toAbsolutePath().relativize(folder);
        return Console.runWords(Stream.of(command.split(" ", -1))
                .map(word -> word.replace("@", folder + "/").replace("~", relative + "/"))
                .toArray(String[]::new));
    }
}

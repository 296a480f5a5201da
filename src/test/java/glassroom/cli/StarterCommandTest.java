package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterCommandTest {
    @TempDir
    Path folder;

    private Sources sources;

    @BeforeEach
    void findFolder() {
        sources = new Sources(folder);
    }

    @Test
    void itPrintsWhatItWouldWrite() throws IOException {
        assertThat(Console.run("starter mask --lang ja").out())
                .isEqualToNormalizingNewlines(Files.readString(Path.of(sources.starter("mask --lang ja"))))
                .contains("static int turned(int mask, int turns)")
                .containsPattern("\\p{IsHiragana}");
    }

    @Test
    void emptyIsTheLastRung() {
        assertThat(Console.run("starter vision --empty").out())
                .isEqualTo(Console.run("starter vision --rung whole").out())
                .isNotEqualTo(Console.run("starter vision --rung angle").out())
                .contains("Write your code here.");
    }

    @Test
    void itReplacesAnUnchangedStarterAndNeverWork() throws IOException {
        Path file = Path.of(sources.starter("mask --empty --lang ja"));
        assertThat(Console.run("starter mask --out " + file).status()).isZero();

        String work = Files.readString(file) + "// mine\n";
        Files.writeString(file, work);
        Console refused = Console.run("starter mask --empty --out " + file);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(file.toString(), "another name");
        assertThat(file).hasContent(work);
    }

    @Test
    void hintsComeInGradesAndEndWithTheWayToOurSolution() {
        assertThat(Console.run("starter mask --hint 1").out())
                .startsWith("Hint 1 of 3")
                .hasLineCount(1);
        assertThat(Console.run("starter mask --hint 3 --lang ja").out()).contains("ヒント 2/3", "glassroom starter mask");
        assertThat(Console.result("starter vision --rung angle --hint 2").get("hints"))
                .hasSize(2);
    }

    @Test
    void typesAreListedWithTheirMembers() {
        assertThat(Console.run("starter vision --types").out())
                .contains("new Sight(", "Verdict.SEEN", "Vec: ")
                .doesNotContain("class MyVision");
    }

    @Test
    void listTellsTheRungsAndTheSignatures() {
        assertThat(Console.run("list mask").out()).contains("--rung whole", "static int turned(int mask, int turns)");
        JsonNode vision = Console.run("list vision --json").json().at("/lessons/0");
        assertThat(vision.get("rungs")).hasToString("[\"angle\",\"whole\"]");
        assertThat(vision.at("/signatures/0").asText()).startsWith("static Sight look(");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        starter                                  | TOPIC is missing
        starter msk                              | Did you mean mask?
        starter room                             | topic
        starter mask --rung nonsense             | whole
        starter mask --pitfall nonsense          | nonsense
        starter mask --empty --rung whole        | Leave one of them out
        starter vision --empty --pitfall no-ray  | Leave one of them out
        starter mask --hint 4                    | from 1 to 3
        starter mask --out target/mask.txt       | .java
        starter mask --out no/such/Folder.java   | Folder.java
        """)
    void badInputGetsItsCause(String command, String cause) {
        Console console = Console.run(command);

        assertThat(console.status()).isEqualTo(2);
        assertThat(console.err()).contains(cause);
        assertThat(console.out()).isEmpty();
    }
}

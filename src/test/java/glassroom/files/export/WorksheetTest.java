package glassroom.files.export;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.Chapters;
import glassroom.cli.Console;
import glassroom.lesson.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorksheetTest {
    @TempDir
    Path folder;

    static Stream<Named<Topic<?, ?>>> topics() {
        return Chapters.topics().stream().map(topic -> Named.of(topic.id(), topic));
    }

    @ParameterizedTest
    @MethodSource("topics")
    void aSeedGivesSixProblemsWithTheirAnswersApart(Topic<?, ?> topic) throws IOException {
        String sheet = sheet(topic.id(), "--seed", "7");
        String problems = StringUtils.substringBefore(sheet, "class=\"key\"");
        String key = StringUtils.substringAfter(sheet, "class=\"key\"");

        assertThat(StringUtils.countMatches(problems, "class=\"problem\"")).isEqualTo(6);
        assertThat(StringUtils.countMatches(key, "<li><b>")).isEqualTo(6);

        assertThat(sheet(topic.id(), "--seed", "7")).isEqualTo(sheet);
        assertThat(sheet(topic.id(), "--seed", "8").replace("Seed 8", "Seed 7")).isNotEqualTo(sheet);
    }

    @Test
    void theRightLetterVaries() throws IOException {
        List<String> letters = List.of(StringUtils.substringsBetween(sheet("rotate", "--seed", "7"), "<li><b>", ":"));
        assertThat(letters).hasSize(6).allMatch(letter -> Collections.frequency(letters, letter) <= 4);
    }

    @Test
    void typedSettingsHoldForEveryProblemAndATitleStaysText() throws IOException {
        String sheet = sheet("vision", "range=123", "count=3", "--title", "<i>Quiz</i>");
        assertThat(StringUtils.substringsBetween(sheet, "class=\"problem\"", "</svg>"))
                .hasSize(3)
                .allMatch(problem -> problem.contains("123"));
        assertThat(sheet).contains("&lt;i&gt;Quiz").doesNotContain("<i>");
    }

    private String sheet(String... words) throws IOException {
        Path file = folder.resolve("sheet.html");
        Console console = Console.runWords(
                Stream.of(Stream.of("worksheet"), Stream.of(words), Stream.of("--out", file.toString()))
                        .flatMap(part -> part)
                        .toArray(String[]::new));
        assertThat(console.status()).as(console.err()).isZero();
        return Files.readString(file);
    }
}

package glassroom.files.work;

import static org.assertj.core.api.Assertions.assertThat;

import glassroom.chapters.rain.mask.MaskTopic;
import glassroom.lesson.code.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApprovedCodeTest {
    @TempDir
    Path home;

    private static List<Program<?, ?>> code(String... sources) {
        return Stream.of(sources)
                .<Program<?, ?>>map(source -> new Program<>(MaskTopic.TOPIC, source))
                .toList();
    }

    @Test
    void oneMoreVersionIsAskedAbout() {
        new ApprovedCode(home).add(code("a", "b"));

        assertThat(new ApprovedCode(home).has(code("b", "a"))).isTrue();
        assertThat(new ApprovedCode(home).has(code("a", "b", "c"))).isFalse();
    }

    @Test
    void theOldestIsForgotten() throws IOException {
        ApprovedCode approved = new ApprovedCode(home);
        approved.add(code("first"));
        Path file = home.resolve("approved-code.properties");
        Files.write(
                file,
                IntStream.rangeClosed(2, ApprovedCode.MOST)
                        .mapToObj(turn -> "digest" + turn + "=" + turn)
                        .toList(),
                StandardOpenOption.APPEND);
        approved.add(code("last"));

        assertThat(approved.has(code("first"))).isFalse();
        assertThat(approved.has(code("last"))).isTrue();
        assertThat(new SharedProperties(file).read()).hasSize(ApprovedCode.MOST);
    }
}

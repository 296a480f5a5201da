package glassroom.files.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedFileTest {
    @TempDir
    Path folder;

    @Test
    void aChangeOfTheSameSizeAndTimeIsSeen() throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), "one");
        FileTime time = Files.getLastModifiedTime(file);
        WatchedFile watched = new WatchedFile(file, "one");
        watched.poll();
        Files.setLastModifiedTime(Files.writeString(file, "two"), time);

        assertThat(watched.poll()).isEqualTo("two");
    }

    @Test
    void theMiddleOfASaveIsWaitedOut() throws IOException {
        Path file = folder.resolve("Mine.java");
        WatchedFile watched = new WatchedFile(file, "one");

        assertThat(watched.poll()).isEqualTo("one");
        Files.writeString(file, "");
        assertThat(watched.poll()).isEqualTo("one");
        Files.writeString(file, "two");
        assertThat(watched.poll()).isEqualTo("two");
    }

    @Test
    void aFileThatStaysAwayIsReportedOnceAndTakenUpAgain() throws IOException {
        Path file = folder.resolve("Mine.java");
        WatchedFile watched = new WatchedFile(file, "one");
        IntStream.range(1, WatchedFile.PATIENT_POLLS).forEach(poll -> watched.poll());

        assertThatThrownBy(watched::poll).hasMessageContainingAll("Mine.java", "no such file");
        assertThat(watched.poll()).isEqualTo("one");
        Files.writeString(file, "two");
        assertThat(watched.poll()).isEqualTo("two");
    }
}

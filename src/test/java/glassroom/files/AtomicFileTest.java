package glassroom.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassroom.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFullDiskLeavesTheOldFileAndNoDraft() throws IOException {
        Path file = Files.writeString(folder.resolve("work.glassroom"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("work.glassroom", "No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("work.glassroom");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        AtomicFile.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAFileYetToBeMadeStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("new");
    }

    /** Linux locks a running program as Windows locks a file that is open in Excel. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatAnotherProgramHoldsIsNotBlamedOnPermissions() throws IOException {
        Path held = Files.copy(Path.of("/bin/sh"), folder.resolve("sh"), StandardCopyOption.COPY_ATTRIBUTES);
        Process holder = new ProcessBuilder(held.toString()).start();
        try {
            assertThatThrownBy(() -> AtomicFile.write(held, "new"))
                    .hasMessageContaining("close it there")
                    .hasMessageNotContaining("permissions");
        } finally {
            holder.destroy();
        }
    }

    @Test
    void aMissingFolderAndAFolderAreNamed() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("none/a.svg"), ""))
                .hasMessageContaining("no such folder");
        assertThatThrownBy(() -> AtomicFile.write(folder, "")).hasMessageContaining("This is a folder");
    }
}

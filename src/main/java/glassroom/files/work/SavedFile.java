package glassroom.files.work;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The file that a chapter was opened from or last saved to.
 *
 * @param name its absolute path, as text, because a run in another locale may be unable to spell it
 * @param digest of what the file held then, or empty if that is not known
 */
public record SavedFile(String name, String digest) {
    public static SavedFile of(Path file, String digest) {
        return new SavedFile(file.toAbsolutePath().toString(), digest);
    }

    /** Without its folder. */
    public String shortName() {
        return new File(name).getName();
    }

    public Optional<Path> path() {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }
}

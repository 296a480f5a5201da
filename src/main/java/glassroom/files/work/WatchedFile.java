package glassroom.files.work;

import glassroom.files.CodeFile;
import glassroom.text.BadInput;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A .java file that another program edits. It is known by its name alone, since editors save by renaming. One thread polls it. */
public final class WatchedFile {
    /** Some file systems keep times to two seconds, so a file this fresh may change again under the same stamp. */
    private static final Duration COARSEST_TIME = Duration.ofSeconds(3);

    /** An editor that saves may leave no file, or an empty one, for a moment. */
    static final int PATIENT_POLLS = 10;

    private record Stamp(long time, long size) {}

    private final Path file;
    private @Nullable Stamp read;
    private String text;
    private int misses;

    /** @param text what it holds now */
    public WatchedFile(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    public Path file() {
        return file;
    }

    /**
     * Its latest text.
     *
     * @throws BadInput once, when it has been unreadable for a while
     */
    public String poll() {
        Stamp stamp = new Stamp(file.toFile().lastModified(), file.toFile().length());
        if (stamp.equals(read)) {
            return text;
        }
        try {
            String now = CodeFile.read(file);
            if (!now.isEmpty() || ++misses >= PATIENT_POLLS) {
                text = now;
                misses = 0;
                read = System.currentTimeMillis() - stamp.time() > COARSEST_TIME.toMillis() ? stamp : null;
            }
        } catch (BadInput unreadable) {
            if (++misses == PATIENT_POLLS) {
                throw unreadable;
            }
        }
        return text;
    }
}

package glassroom.cli;

import glassroom.files.AtomicFile;
import glassroom.files.scenes.SceneFile;
import glassroom.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a command from writing over a file that it reads, or that it writes under another option. */
final class Overwrites {
    private record Use(String option, Path file) {}

    private final List<Use> uses = new ArrayList<>();

    Overwrites reading(String option, @Nullable String name) {
        if (name != null) {
            uses.add(new Use(option, Path.of(name)));
        }
        return this;
    }

    /** Throws {@link BadInput} if the file is one that was named before, or cannot be written. */
    Overwrites writing(String option, @Nullable String name) {
        if (name != null) {
            Path target = AtomicFile.target(Path.of(name));
            for (Use use : uses) {
                if (isSame(use.file(), target)) {
                    throw new BadInput("cli.error.sameFile", name, option, use.option());
                }
            }
            uses.add(new Use(option, target));
        }
        return this;
    }

    /** A map can load other files, such as its tileset, so a scene replaces nothing but a scene. */
    void saving(@Nullable String name) {
        writing("--save", name);
        if (name != null && Path.of(name).toFile().length() > 0 && !SceneFile.isScene(Path.of(name))) {
            throw new BadInput("cli.error.notScene", name);
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notThereYet) {
            // Most disks of macOS and Windows ignore letter case, and cannot be asked about files yet to be made.
            return !Files.exists(one) && !Files.exists(other) && one.toString().equalsIgnoreCase(other.toString());
        }
    }
}

package glassroom.cli;

import glassroom.files.scenes.Launch;
import glassroom.files.scenes.SceneFile;
import glassroom.text.Language;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code glassroom FILE} asks of the window when the file is a scene. */
final class SceneArgument {
    private SceneArgument() {}

    static Launch launch(Path file, @Nullable Language language) {
        return new Launch(null, SceneFile.readUnplayed(file), file, language);
    }
}

package glassroom.cli;

import glassroom.chapters.Chapters;
import glassroom.files.maps.MapFile;
import glassroom.files.scenes.Launch;
import glassroom.files.scenes.Scene;
import glassroom.lesson.Setup;
import glassroom.text.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** What {@code glassroom FILE} asks of the window when the file is a map or a scenario file. */
final class MapArgument {
    private MapArgument() {}

    static Launch launch(Path file, @Nullable Language language) {
        if (Files.exists(file)
                && (FilenameUtils.isExtension(file.toString().toLowerCase(Locale.ROOT), "scen")
                        || !MapFile.layersToChoose(file).isEmpty())) {
            return new Launch(null, null, file, language);
        }
        Setup map = Setup.DEFAULTS.with(Chapters.MAP_TOPIC.map().orElseThrow(), MapFile.read(file, null));
        return new Launch(null, Scene.of(Chapters.MAP_TOPIC).edited(defaults -> map), null, language);
    }
}

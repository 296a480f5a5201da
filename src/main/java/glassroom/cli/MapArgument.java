package glassroom.cli;

import glassroom.files.maps.MapFile;
import glassroom.files.maps.ScenarioFile;
import glassroom.files.maps.WallChoice;
import glassroom.files.scenes.Launch;
import glassroom.text.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code glassroom FILE} asks of the window when the file is a map or a scenario file. */
final class MapArgument {
    private MapArgument() {}

    /** A bad map is refused here. The window reads a good one again, to say what its walls are or to ask. */
    static Launch launch(Path file, @Nullable Language language) {
        if (!(Files.exists(file) && ScenarioFile.isNamedSo(file))) {
            MapFile map = MapFile.read(file);
            if (map.find(WallChoice.NONE).isEmpty()) {
                map.survey();
            }
        }
        return new Launch(null, null, file, language);
    }
}

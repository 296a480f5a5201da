package glassroom.files.maps;

import glassroom.text.BadInput;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A map file in any of the formats. Every method throws {@link BadInput} that names the file and the cause. */
public sealed interface MapFile permits TextMap, MovingAiMap, TiledMap {
    /** The usual endings of map files' names, for a file chooser. */
    List<String> EXTENSIONS = List.of("txt", "csv", "tsv", "map", "tmx", "tmj", "json");

    /** Tells the formats apart by what the file holds. */
    static MapFile read(Path file) {
        int first = TextFile.read(file, TextFile::firstLetter);
        return switch (first) {
            case '<' -> TiledMap.read(file, TiledXml::scan);
            case '{' -> TiledMap.read(file, TiledJson::scan);
            default ->
                TextFile.read(file, MapFile::isMovingAi)
                        ? TextFile.read(file, text -> MovingAiMap.read(file, new Lines(text)))
                        : TextFile.read(file, text -> TextMap.read(file, new Lines(text)));
        };
    }

    private static boolean isMovingAi(Reader text) throws IOException {
        return MovingAiMap.hasHeader(new Lines(text));
    }

    Path file();

    /** The map with the chosen walls. Empty if nothing is chosen and the file does not tell. */
    Optional<LoadedMap> find(WallChoice choice);

    /** What there is to choose the walls from. */
    MapContents survey();

    /** As {@link #find}, for a caller that cannot ask: the refusal names the setting to give. */
    default LoadedMap level(WallChoice choice) {
        return find(choice).orElseThrow(() -> TextFile.fault(file(), survey().question()));
    }
}

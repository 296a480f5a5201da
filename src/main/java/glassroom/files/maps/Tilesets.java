package glassroom.files.maps;

import glassroom.text.BadInput;
import glassroom.text.Text;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/** The tilesets of one map, in its file or in their own. */
final class Tilesets {
    private static final int MOST_TILESETS = 1000;
    private static final int MOST_MARKS = 100_000;
    private static final int MOST_NAMED = 3;

    private final List<Tileset> all = new ArrayList<>();
    private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final List<String> missing = new ArrayList<>();
    private Optional<Text> fault = Optional.empty();
    private long bytes;
    private int marks;

    Tileset add() {
        if (all.size() == MOST_TILESETS) {
            throw new BadInput("maps.tiled.tilesets", MOST_TILESETS);
        }
        Tileset tileset = new Tileset(() -> {
            if (++marks > MOST_MARKS) {
                throw new BadInput("maps.tiled.marks", MOST_MARKS);
            }
        });
        all.add(tileset);
        return tileset;
    }

    /** Reads those that have files of their own. The map stays usable without them, if the user names its walls. */
    void load(Path map) {
        for (Tileset tileset : all) {
            byFirstId.put(tileset.firstId, tileset);
            String source = tileset.source;
            if (!source.isEmpty()) {
                beside(map, source)
                        .ifPresentOrElse(file -> read(file, tileset), () -> missing.add(Lines.quoted(source)));
            }
        }
    }

    Tileset of(int globalId) {
        Map.Entry<Integer, Tileset> found = byFirstId.floorEntry(globalId);
        return found == null ? new Tileset(() -> {}) : found.getValue();
    }

    /** By their global ids. */
    Set<Integer> solidTiles() {
        Set<Integer> solid = new HashSet<>();
        for (Tileset tileset : all) {
            tileset.solid.stream()
                    .map(id -> tileset.firstId + id)
                    .filter(id -> id > 0 && of(id).equals(tileset))
                    .forEach(solid::add);
        }
        return solid;
    }

    /** Whether a file is there but could not be read, so that what it marks is unknown. */
    boolean isDamaged() {
        return fault.isPresent();
    }

    List<Text> notes() {
        List<Text> notes = new ArrayList<>(fault.stream().toList());
        if (!missing.isEmpty()) {
            notes.add(Text.of("maps.note.tileset", Sentences.list(missing, MOST_NAMED)));
        }
        return notes;
    }

    /** Only a relative path is followed: another might lead to a network share. */
    private static Optional<Path> beside(Path map, String source) {
        try {
            String path = FilenameUtils.separatorsToUnix(source);
            return path.startsWith("/") || path.contains(":")
                    ? Optional.empty()
                    : Optional.of(map.resolveSibling(path)).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private void read(Path file, Tileset tileset) {
        if (isDamaged()) {
            return;
        }
        int firstId = tileset.firstId;
        try {
            boolean json = TextFile.read(file, TextFile::firstLetter) == '{';
            TextFile.read(file, text -> {
                bytes += Files.size(file);
                if (bytes > TextFile.LARGEST_MEGABYTES << 20) {
                    throw new BadInput("maps.tiled.tilesetBytes", TextFile.LARGEST_MEGABYTES);
                }
                if (json) {
                    JsonCursor.read(text, cursor -> TilesetJson.read(cursor, tileset));
                } else {
                    TilesetXml.readFile(text, tileset);
                }
                return tileset;
            });
        } catch (BadInput bad) {
            fault = Optional.of(bad.text());
        }
        tileset.firstId = firstId;
    }
}

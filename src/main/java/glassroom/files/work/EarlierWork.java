package glassroom.files.work;

import glassroom.files.AtomicFile;
import glassroom.files.Digest;
import glassroom.files.scenes.FittedScene;
import glassroom.files.scenes.Scene;
import glassroom.files.scenes.SceneFile;
import glassroom.playback.ReplacedWork.Kind;
import glassroom.text.BadInput;
import glassroom.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The one list of work that something has replaced, for all windows. Each entry is an ordinary scene file, named by its
 * kind and its digest, so the same work is there once however often it is replaced.
 */
public final class EarlierWork {
    /** Rewinding and playing on is how the games are used, so only this many of the moves that it replaces are kept. */
    public static final int MOST_PLAYS = 30;

    private static final int DIGEST_LETTERS = 16;

    /**
     * One piece of work.
     *
     * @param inWindow whether it lies in a window's own folder, as that window left it
     */
    public record Entry(Path file, Kind kind, Instant time, boolean inWindow) {}

    private final Path home;
    private final Path folder;

    EarlierWork(Path home) {
        this.home = home;
        folder = home.resolve("earlier");
    }

    public void keep(Kind kind, Scene scene) {
        FittedScene fitted = FittedScene.of(scene.paused());
        fitted.write(place(kind, fitted.digest()));
        if (kind == Kind.PLAY) {
            entries(folder).stream()
                    .filter(entry -> entry.kind() == Kind.PLAY)
                    .sorted(Comparator.comparing(Entry::time).reversed())
                    .skip(MOST_PLAYS)
                    .forEach(this::delete);
        }
    }

    /** Keeps a file as it is, even one that cannot be read as a scene, unless nothing was made in it. */
    public void keepCopy(Path file) {
        if (Files.exists(file) && holdsWork(file)) {
            String digest = Digest.of(file).orElseThrow(() -> new BadInput("work.unreadable", file.toString()));
            AtomicFile.write(place(Kind.SCENE, digest), out -> Files.copy(file, out));
        }
    }

    /**
     * Newest first, with the scenes in all windows' folders.
     *
     * @param inUse the autosaves of the window that asks, which are its present work
     */
    public List<Entry> list(Set<Path> inUse) {
        Stream<Entry> inWindows = AutosaveFolder.scenesOfAllWindows(home).stream()
                .filter(file -> !inUse.contains(file) && holdsWork(file))
                .map(file -> entry(file, true));
        return Stream.concat(entries(folder).stream(), inWindows)
                .sorted(Comparator.comparing(Entry::time).reversed())
                .toList();
    }

    public void delete(Entry entry) {
        try {
            Files.deleteIfExists(entry.file());
        } catch (IOException e) {
            throw new BadInput("files.write.denied", entry.file().toString());
        }
    }

    private Path place(Kind kind, String digest) {
        try {
            return Files.createDirectories(folder)
                    .resolve(Names.of(kind) + "-" + digest.substring(0, DIGEST_LETTERS) + "." + SceneFile.EXTENSION);
        } catch (IOException e) {
            throw new BadInput("files.write.denied", folder.toString());
        }
    }

    private static List<Entry> entries(Path folder) {
        return AutosaveFolder.scenesIn(folder).stream()
                .map(file -> entry(file, false))
                .toList();
    }

    private static Entry entry(Path file, boolean inWindow) {
        String name = String.valueOf(file.getFileName());
        Kind kind = Stream.of(Kind.values())
                .filter(each -> name.startsWith(Names.of(each) + "-"))
                .findFirst()
                .orElse(Kind.SCENE);
        return new Entry(file, kind, Instant.ofEpochMilli(file.toFile().lastModified()), inWindow);
    }

    /** A file that cannot be read may well hold work. */
    private static boolean holdsWork(Path file) {
        try {
            return SceneFile.readUnplayed(file).isTouched();
        } catch (BadInput unreadable) {
            return true;
        }
    }
}

package glassroom.files.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import glassroom.files.AtomicFile;
import glassroom.text.BadInput;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Names and values in a file that several windows share. Each writes only what it changed, so none undoes another's. */
public final class SharedProperties {
    private final Path file;

    SharedProperties(Path file) {
        this.file = file;
    }

    /** Nothing, if the file is missing or unreadable: the window must open without it. */
    public Map<String, String> read() {
        try {
            return load();
        } catch (IOException unreadable) {
            return Map.of();
        }
    }

    boolean exists() {
        return Files.exists(file);
    }

    void change(Map<String, String> before, Map<String, String> after) {
        if (!before.equals(after)) {
            update(entries -> {
                before.keySet().stream()
                        .filter(name -> !after.containsKey(name))
                        .forEach(entries::remove);
                after.forEach((name, value) -> {
                    if (!value.equals(before.get(name))) {
                        entries.put(name, value);
                    }
                });
            });
        }
    }

    /** Edits what the file holds now, while no other window can. */
    void update(Consumer<Map<String, String>> edit) {
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        // A file lock keeps out other processes only.
        synchronized (SharedProperties.class) {
            try (FileChannel channel =
                    FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                FileLock turn = channel.lock();
                Map<String, String> entries = new HashMap<>(load());
                edit.accept(entries);
                Properties text = new Properties();
                text.putAll(entries);
                AtomicFile.write(file, out -> text.store(out, null));
                turn.release();
            } catch (IOException e) {
                throw new BadInput("files.write.denied", file.toString());
            }
        }
    }

    private Map<String, String> load() throws IOException {
        Properties entries = new Properties();
        try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
            entries.load(text);
        } catch (NoSuchFileException | IllegalArgumentException missingOrCutShort) {
            // The entries before a fault are still good.
        }
        return entries.stringPropertyNames().stream().collect(Collectors.toMap(name -> name, entries::getProperty));
    }
}

package glassroom.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** Tells contents apart by their SHA-256. */
public final class Digest {
    private Digest() {}

    public static String of(byte[] bytes) {
        return DigestUtils.sha256Hex(bytes);
    }

    /** Nothing, if there is no such file or it cannot be read. */
    public static Optional<String> of(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return Optional.of(DigestUtils.sha256Hex(bytes));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}

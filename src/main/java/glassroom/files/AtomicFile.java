package glassroom.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import glassroom.text.BadInput;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Random;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Writes a file whole or not at all: a failure, a cancellation or a kill leaves what was there before. */
public final class AtomicFile {
    private static final int MOST_LINKS = 40;

    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Throws {@link BadInput}, naming the file, if it cannot be written */
    public static void write(Path file, Content content) {
        write(file, content, () -> {});
    }

    /** Runs {@code alongside} once the content is safely on disk. If that throws, the file stays as it was. */
    public static void write(Path file, Content content, Runnable alongside) {
        Path target = target(file);
        Path draft = target.resolveSibling(".glassroom-" + Long.toHexString(new Random().nextLong()) + ".part");
        draft.toFile().deleteOnExit(); // Ctrl+C skips the finally block.
        try {
            try {
                fill(draft, content);
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                alongside.run();
                replace(file, target, draft);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | UncheckedIOException e) {
            throw failure(file, e);
        }
    }

    /** Removes the drafts that a kill left in a folder which no one else is writing to. */
    public static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".glassroom-*.part")) {
            for (Path draft : drafts) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /**
     * The file that writing would make or replace. It lies behind any link, so that the link stays one.
     *
     * @throws BadInput if it is plain already that it cannot be written
     */
    public static Path target(Path file) {
        try {
            return Files.exists(file) ? replaceable(file) : creatable(file);
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static Path replaceable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BadInput("files.write.notFile", file.toString());
        } else if (!Files.isWritable(file)) {
            throw new BadInput("files.write.denied", file.toString());
        }
        try {
            FileChannel.open(file, StandardOpenOption.WRITE).close();
        } catch (FileSystemException locked) {
            throw new BadInput("files.write.inUse", file.toString());
        }
        return file.toRealPath();
    }

    private static Path creatable(Path file) throws IOException {
        Path end = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(end); links++) {
            end = end.resolveSibling(Files.readSymbolicLink(end));
        }
        Path folder = end.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new BadInput("files.write.noFolder", file.toString());
        }
        return folder.toRealPath().resolve(end.getFileName());
    }

    private static void fill(Path draft, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            content.writeTo(out);
            out.flush();
            channel.force(false);
        }
    }

    /** Windows says "access denied" of a file that is open elsewhere, but the draft has shown that we have access. */
    private static void replace(Path file, Path target, Path draft) throws IOException {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException e) {
            throw Files.exists(target) ? new BadInput("files.write.inUse", file.toString()) : failure(file, e);
        }
    }

    private static BadInput failure(Path file, Exception problem) {
        Throwable cause = ExceptionUtils.getRootCause(problem);
        String reason = cause instanceof FileSystemException refusal ? refusal.getReason() : cause.getMessage();
        return reason == null
                ? new BadInput("files.write.denied", file.toString())
                : new BadInput("files.write.failed", file.toString(), reason);
    }
}

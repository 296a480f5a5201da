package glassroom.cli;

import glassroom.text.BadInput;
import glassroom.text.Text;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Puts into words what can stop a command through no fault of the program. */
final class Failures {
    /** What Java puts for bytes that the locale's encoding does not have. The bytes themselves are gone. */
    private static final String UNREADABLE = "\uFFFD";

    private Failures() {}

    static void refuseGarbled(String... args) {
        for (String word : args) {
            if (word.contains(UNREADABLE)) {
                throw new BadInput("cli.error.encoding", shown(word), encoding());
            }
        }
    }

    /** Empty for a bug. */
    static Optional<Text> cause(Throwable problem) {
        for (Throwable cause : ExceptionUtils.getThrowableList(problem)) {
            if (cause instanceof BadInput bad) {
                return Optional.of(withFolderAdvice(bad.text()));
            } else if (cause instanceof InvalidPathException odd) {
                return Optional.of(withFolderAdvice(Text.of("cli.error.path", shown(odd.getInput()))));
            } else if (cause instanceof OutOfMemoryError) {
                return Optional.of(Text.of("app.error.memory"));
            } else if (cause instanceof StandardOutput.Failure failure) {
                return Optional.of(Text.of("cli.error.output", failure.getMessage()));
            }
        }
        return Optional.empty();
    }

    static boolean isClosedPipe(Throwable problem) {
        return ExceptionUtils.stream(problem)
                .anyMatch(cause -> cause instanceof StandardOutput.Failure failure && failure.closedPipe);
    }

    /** Java finds no file by a relative name in a folder whose own name it could not read, and 17 opens no window there. */
    private static Text withFolderAdvice(Text cause) {
        return System.getProperty("user.dir").contains(UNREADABLE)
                ? Text.of("cli.error.folderEncoding", cause, encoding())
                : cause;
    }

    private static String shown(String name) {
        return name.replace(UNREADABLE, "?");
    }

    private static String encoding() {
        return System.getProperty("native.encoding");
    }
}

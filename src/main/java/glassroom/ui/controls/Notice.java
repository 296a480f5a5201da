package glassroom.ui.controls;

import glassroom.text.BadInput;
import glassroom.text.Text;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;

/**
 * A message in a bar over the window.
 *
 * @param details for a bug report, or empty if the problem is the user's to mend
 */
public record Notice(Text text, String details, boolean good) {
    public Notice(Text text, String details) {
        this(text, details, false);
    }

    public static Notice of(Throwable problem) {
        if (problem instanceof BadInput bad) {
            return new Notice(bad.text(), "");
        }
        if (problem instanceof OutOfMemoryError) {
            return new Notice(Text.of("app.error.memory"), "");
        } else if (problem instanceof InvalidPathException unspellable) {
            return new Notice(Text.of("work.fileName", unspellable.getInput()), "");
        }
        StringWriter trace = new StringWriter();
        problem.printStackTrace(new PrintWriter(trace));
        return new Notice(Text.of("app.error.unexpected"), trace.toString());
    }
}

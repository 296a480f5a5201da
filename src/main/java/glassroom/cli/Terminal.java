package glassroom.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** The process's own output. A terminal gets it in the encoding that it shows, and a file or a pipe in UTF-8. */
public final class Terminal {
    private Terminal() {}

    public static PrintWriter out() {
        return new PrintWriter(new OutputStreamWriter(
                new StandardOutput(new FileOutputStream(FileDescriptor.out)), charset("stdout")));
    }

    public static PrintWriter err() {
        return new PrintWriter(System.err, false, charset("stderr"));
    }

    /** Someone else's text, with a mark for each character that could move the cursor or hide what follows. */
    static String harmless(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\n\\t]]", "\uFFFD");
    }

    /** Whether someone is watching. From Java 22, a process can have a console that is no terminal. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isAttached() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22 || (Boolean) MethodUtils.invokeMethod(console, "isTerminal"));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** Java 17 names a stream's encoding only if it is a terminal. Later ones always do, under another name. */
    private static Charset charset(String stream) {
        String later = System.getProperty(stream + ".encoding");
        return shown(System.getProperty("sun." + stream + ".encoding", later != null && isAttached() ? later : null));
    }

    /** ASCII is what the C locale claims of any terminal, and UTF-8 is the same as far as ASCII goes. */
    private static Charset shown(@Nullable String encoding) {
        Charset named = encoding != null && Charset.isSupported(encoding) ? Charset.forName(encoding) : UTF_8;
        return named.equals(US_ASCII) ? UTF_8 : named;
    }
}

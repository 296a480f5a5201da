package glassroom.guard.compiler;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The compiler's process. It reads sources from standard input and answers each with a {@link Compilation}. */
public final class CompilerMain {
    private static final int MOST_COMPLAINTS = 20;

    /** The installed app has no tables of old releases, which {@code --release} would need. */
    private static final List<String> OPTIONS = List.of(
            "-source",
            "17",
            "-target",
            "17",
            "-g",
            "-proc:none",
            "-implicit:none",
            "-nowarn",
            "-XDstringConcat=inline");

    private final JavaCompiler javac;
    private final StandardJavaFileManager standard;

    private CompilerMain(JavaCompiler javac) throws IOException {
        this.javac = javac;
        standard = javac.getStandardFileManager(null, null, null);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of(new File(System.getProperty("java.class.path"))));
        standard.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        // A compile that never ends would not notice that its input has closed.
        var unused = ProcessHandle.current()
                .parent()
                .map(app -> app.onExit().thenRun(() -> Runtime.getRuntime().halt(0)));
        // Otherwise a message that is asked for in English comes in the system's language.
        Locale.setDefault(Locale.ROOT);
        CompilerMain compiler = new CompilerMain(ToolProvider.getSystemJavaCompiler());
        ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(System.out));
        out.flush();
        try (ObjectInputStream in = new ObjectInputStream(System.in)) {
            while (true) {
                out.writeObject(compiler.compile((String) in.readObject()));
                out.reset();
                out.flush();
            }
        } catch (EOFException appHasGone) {
            System.exit(0);
        }
    }

    private Compilation compile(String source) {
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        boolean compiled = javac.getTask(
                        Writer.nullWriter(), inMemory(classes), diagnostics, OPTIONS, null, List.of(file(source)))
                .call();
        List<Compilation.Complaint> complaints = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_COMPLAINTS)
                .map(error -> new Compilation.Complaint(
                        error.getCode(),
                        (int) Math.max(0, error.getLineNumber()),
                        (int) error.getStartPosition(),
                        (int) error.getEndPosition(),
                        error.getMessage(Locale.ROOT),
                        error.getMessage(Locale.JAPANESE)))
                .toList();
        if (compiled) {
            return new Compilation(
                    classes.values().stream()
                            .map(ByteArrayOutputStream::toByteArray)
                            .toList(),
                    List.of());
        }
        return complaints.isEmpty()
                ? Compilation.failed(Compilation.EXHAUSTED)
                : new Compilation(List.of(), complaints);
    }

    private static JavaFileObject file(String source) {
        return new SimpleJavaFileObject(URI.create("source:///Exercise.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }

            /** So that a public class may have any name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind wanted) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    private JavaFileManager inMemory(Map<String, ByteArrayOutputStream> classes) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:///" + classes.size()), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, fresh -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }
}

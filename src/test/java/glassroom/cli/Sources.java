package glassroom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Learners' files in a test's folder. */
public record Sources(Path folder) {
    public static final String RIGHT_MASK = "int n = turns & 3;\nreturn (mask << n | mask >> (4 - n)) & 15;";
    public static final String ENDLESS = "while (true) {\nturns++;\n}";

    public String write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A solution of {@code mask}, whose body begins at line 3. */
    public String mask(String body) {
        return write("Mine.java", "class Mine {\nstatic int turned(int mask, int turns) {\n" + body + "\n}\n}\n");
    }

    /** What {@code starter} writes, given a topic and its options. */
    public String starter(String words) {
        String file = path(words.replaceAll("\\W", "") + ".java");
        Console console = Console.run("starter " + words + " --out " + file);
        assertThat(console.status()).as(console.err()).isZero();
        return file;
    }

    /** A topic's starter, with an endless loop at the start of one method. */
    public String endless(String topic, String method) {
        return write(
                "Endless.java",
                Console.run("starter " + topic)
                        .out()
                        .replaceFirst(
                                "(static \\S+ " + method + "\\([^{]*\\{)",
                                "$1 for (int spin = 0; spin >= 0; spin = 0) {}"));
    }

    public String path(String name) {
        return folder.resolve(name).toString();
    }
}

package glassroom.guard.compiler;

import java.io.Serializable;
import java.util.List;

/** What the compiler made of a source: class files, or else complaints. */
public record Compilation(List<byte[]> classes, List<Complaint> complaints) implements Serializable {
    /**
     * One error, as javac has it.
     *
     * @param code javac's own name for it, such as {@code compiler.err.expected}
     * @param start with {@code end}, positions in the source
     */
    public record Complaint(String code, int line, int start, int end, String english, String japanese)
            implements Serializable {}

    /** The code of a complaint that the source was too much for the compiler. */
    public static final String EXHAUSTED = "exhausted";

    /** The code of a complaint that this Java has no compiler. */
    public static final String MISSING = "missing";

    static Compilation failed(String code) {
        return new Compilation(List.of(), List.of(new Complaint(code, 0, 0, 0, "", "")));
    }
}

package glassroom.guard.compiler;

import glassroom.lesson.code.CodeError;
import glassroom.text.Text;

/** Puts the compiler's complaints into words for a beginner. */
public final class PlainWords {
    private PlainWords() {}

    public static CodeError of(Compilation.Complaint complaint, SourceFile source) {
        Text text = complaint.line() == 0 && complaint.english().isEmpty()
                ? Text.of("guard.compiler." + complaint.code(), CompilerProcess.MOST_SECONDS)
                : new Text.Translated(complaint.english(), complaint.japanese());
        return new CodeError(
                CodeError.Kind.COMPILE,
                complaint.line(),
                source.typedPosition(complaint.start()),
                source.typedPosition(Math.max(complaint.start(), complaint.end())),
                text,
                Text.NONE);
    }
}

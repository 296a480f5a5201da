package glassroom.guard;

import glassroom.guard.bytecode.AllowList;
import glassroom.guard.bytecode.Rewriter;
import glassroom.guard.compiler.Compilation;
import glassroom.guard.compiler.CompilerProcess;
import glassroom.guard.compiler.PlainWords;
import glassroom.guard.compiler.SourceFile;
import glassroom.lesson.code.Budget;
import glassroom.lesson.code.CodeError;
import glassroom.lesson.code.Exercise;
import glassroom.lesson.code.Fault;
import glassroom.lesson.code.Guard;
import glassroom.lesson.code.Outcome;
import glassroom.lesson.code.Tracing;
import glassroom.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Compiles a source, refuses what is not allowed, and loads the rest rewritten. */
public final class JvmGuard implements Guard {
    private final CompilerProcess compiler = new CompilerProcess();

    @Override
    public void warmUp() {
        compiler.compile(
                new SourceFile("class A { static Vec a(List<Vec> b) { return b.get(0); } }", List.of()).compiled());
    }

    @Override
    public LoadedCode load(Exercise<?, ?, ?> exercise, String source) {
        if (source.length() > LONGEST_SOURCE) {
            return refused(Text.of("guard.source.long", LONGEST_SOURCE));
        }
        SourceFile file = new SourceFile(source, exercise.types());
        Compilation compilation = compiler.compile(file.compiled());
        if (!compilation.complaints().isEmpty()) {
            return new NotLoaded(PlainWords.of(compilation.complaints(), file));
        }
        Rewriter rewriter = new Rewriter(compilation.classes(), new AllowList(exercise.types()), source);
        List<CodeError> refusals = rewriter.refusals();
        if (!refusals.isEmpty()) {
            return new NotLoaded(refusals);
        }
        try {
            LoadedClasses plain = new LoadedClasses(rewriter.variant(false), exercise.methods());
            return plain.missingMethods().isEmpty()
                    ? new MeteredCode(plain, rewriter.variant(true), exercise.methods())
                    : new NotLoaded(plain.missingMethods());
        } catch (MethodTooLargeException | ClassTooLargeException tooLarge) {
            return refused(Text.of("guard.source.method"));
        } catch (LinkageError | TypeNotPresentException unfit) {
            return refused(Text.of("guard.source.unfit"));
        }
    }

    private static LoadedCode refused(Text why) {
        return new NotLoaded(List.of(CodeError.at(CodeError.Kind.REFUSED, 0, why)));
    }

    private record NotLoaded(List<CodeError> errors) implements LoadedCode {
        @Override
        public Set<Integer> steppedLines() {
            return Set.of();
        }

        @Override
        public <M, R> Outcome<Optional<R>> run(
                Class<M> methods, BiFunction<M, Tracing, R> use, Budget budget, @Nullable Listener listener) {
            CodeError first = errors.get(0);
            return new Outcome<>(Optional.empty(), new Fault(Fault.Kind.NOT_LOADED, first.line(), first.located()));
        }
    }
}

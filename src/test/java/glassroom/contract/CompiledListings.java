package glassroom.contract;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import glassroom.generator.Parser;
import glassroom.generator.Source;
import glassroom.text.Language;
import glassroom.trace.Listing;
import glassroom.trace.Listing.Line;
import glassroom.trace.Listing.Mark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** What the compiler makes of listings as a learner copies them: into a class that imports only the library. */
final class CompiledListings {
    private static final String IMPORTS = Stream.of("java.util", "glassroom.math", "glassroom.algo.search.fast")
            .filter(name -> name.startsWith("java.") || Files.exists(Path.of("src/main/java", name.replace('.', '/'))))
            .map(name -> "import " + name + ".*; ")
            .collect(Collectors.joining());

    private final Set<String> errors = new LinkedHashSet<>();
    private final Set<String> outsideTheSubset = new LinkedHashSet<>();
    private final Set<String> leftovers = new LinkedHashSet<>();
    private final List<Statement> statements = new ArrayList<>();

    /** The first line of a statement. */
    record Statement(Listing listing, Line line) {}

    private static final class Copy extends SimpleJavaFileObject {
        private final Listing listing;
        private final String name;

        Copy(Listing listing, String name) {
            super(URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE);
            this.listing = listing;
            this.name = name;
        }

        @Override
        public String getCharContent(boolean ignoreErrors) {
            return IMPORTS + "class " + name + " { " + listing.text(Language.JA) + "}";
        }

        Line line(long number) {
            List<Line> copied = listing.lines().stream()
                    .filter(line -> line.mark() != Mark.MISSING)
                    .toList();
            return copied.get((int) Math.max(0, Math.min(number, copied.size()) - 1));
        }
    }

    CompiledListings(List<Listing> listings) {
        Map<URI, Copy> copies = new LinkedHashMap<>();
        for (Listing listing : listings) {
            Copy copy = new Copy(listing, "Copy" + copies.size());
            copies.put(copy.toUri(), copy);
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-proc:none", "-Xmaxerrs", "10000", "--should-stop=ifError=FLOW", "-classpath", Parser.classPath());
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostics, options, null, copies.values());
        try {
            Iterable<? extends CompilationUnitTree> units = task.parse();
            task.analyze();
            units.forEach(unit -> inspect(unit, copies.get(unit.getSourceFile().toUri()), Trees.instance(task)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                String message = diagnostic
                        .getMessage(Locale.ROOT)
                        .replaceAll("\\s*location:.*|Copy\\d+\\.?", "")
                        .replaceAll("\\s+", " ");
                Line line = copies.get(diagnostic.getSource().toUri()).line(diagnostic.getLineNumber());
                errors.add(ListingContractTest.fault(line, "does not compile as shown (" + message + ")"));
            }
        }
    }

    Set<String> errors() {
        return errors;
    }

    Set<String> outsideTheSubset() {
        return outsideTheSubset;
    }

    /** What is there only for a probe call that is hidden. */
    Set<String> leftovers() {
        return leftovers;
    }

    List<Statement> statements() {
        return statements;
    }

    private void inspect(CompilationUnitTree unit, Copy copy, Trees trees) {
        Function<Tree, Line> lineOf = tree -> copy.line(
                unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, tree)));
        Predicate<Tree> written = tree -> trees.getSourcePositions().getEndPosition(unit, tree) > 0;
        ClassTree outer = (ClassTree) unit.getTypeDecls().get(0);
        for (Tree member : outer.getMembers()) {
            for (Tree tree : Source.within(member).stream().filter(written).toList()) {
                Element named = trees.getElement(new TreePath(new TreePath(unit), tree));
                PlainSubset.breach(tree, tree == member, named)
                        .ifPresent(breach -> outsideTheSubset.add(
                                ListingContractTest.fault(lineOf.apply(tree), "not plain (" + breach + ")")));
                if (tree instanceof BlockTree block) {
                    List<? extends StatementTree> body =
                            block.getStatements().stream().filter(written).toList();
                    body.forEach(statement -> statements.add(new Statement(copy.listing, lineOf.apply(statement))));
                    if (body.isEmpty()) {
                        leftovers.add(ListingContractTest.fault(lineOf.apply(block), "an empty block"));
                    } else if (body.size() > 1 && returnsAtOnce(body.get(body.size() - 2), body.get(body.size() - 1))) {
                        leftovers.add(ListingContractTest.fault(
                                lineOf.apply(body.get(body.size() - 2)), "a variable that is only returned"));
                    }
                }
            }
        }
    }

    private static boolean returnsAtOnce(Tree first, Tree second) {
        return first instanceof VariableTree variable
                && second instanceof ReturnTree result
                && result.getExpression() instanceof IdentifierTree name
                && name.getName().equals(variable.getName());
    }
}

package glassroom.generator;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The statement that each line of a source file belongs to. Probe calls and closing braces belong to none. */
final class Statements {
    /** Its first line, and whether it is a {@code break} or a {@code continue}. */
    record Statement(int line, boolean isGoto) {}

    private final Source source;
    private final Map<Integer, Statement> byLine = new HashMap<>();

    Statements(Source source) {
        this.source = source;
        source.types().stream()
                .flatMap(type -> Source.within(type).stream())
                .filter(tree -> tree instanceof MethodTree && !Syntax.isAbstract(tree))
                .flatMap(method -> Source.within(((MethodTree) method).getBody()).stream())
                .filter(tree -> tree instanceof StatementTree || tree instanceof CaseTree)
                .filter(tree -> source.isWritten(tree) && !(tree instanceof BlockTree))
                .filter(tree -> new ProbeCalls(source).labels(tree).isEmpty())
                .forEach(this::add);
    }

    @Nullable
    Statement at(int line) {
        return byLine.get(line);
    }

    /** Of a statement with a block, only the header. Parents come first, so the innermost statement keeps a line. */
    private void add(Tree tree) {
        int end = Syntax.body(tree) instanceof BlockTree block ? source.start(block) : source.end(tree);
        Statement statement = new Statement(
                source.line(source.start(tree)), tree instanceof BreakTree || tree instanceof ContinueTree);
        for (int line = statement.line(); line <= source.line(end); line++) {
            byLine.put(line, statement);
        }
    }
}

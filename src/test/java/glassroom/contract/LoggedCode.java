package glassroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import glassroom.generator.Parser;
import glassroom.generator.Source;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import javax.tools.ToolProvider;

/** The taught code compiled afresh, with a call of {@link StatementLog} written into its source at each statement. */
final class LoggedCode {
    private static final Path ALGO = Path.of("src/main/java/glassroom/algo");
    private static final String LOG = StatementLog.class.getName();

    private final Source source;
    private final StringBuilder text;
    private final TreeMap<Integer, String> insertions = new TreeMap<>();

    private LoggedCode(Source source) throws IOException {
        this.source = source;
        text = new StringBuilder(Files.readString(ALGO.resolve(source.name())));
    }

    /** Loads the whole program anew, on that code. */
    static URLClassLoader compile(Path folder) throws IOException {
        String classPath = System.getProperty("java.class.path");
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", classPath, "-d", folder.toString()));
        for (Source source : Parser.parse(ALGO)) {
            if (!source.types().isEmpty() && !source.name().startsWith("search/fast/")) {
                Path file = folder.resolve(Path.of(source.name()).getFileName());
                arguments.add(
                        Files.writeString(file, new LoggedCode(source).logged()).toString());
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        List<URL> urls = new ArrayList<>(List.of(folder.toUri().toURL()));
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private String logged() {
        for (Tree type : source.types()) {
            for (Tree tree : Source.within(type)) {
                if (tree instanceof MethodTree method && method.getReturnType() != null && source.isWritten(method)) {
                    log(method);
                }
            }
        }
        insertions.descendingMap().forEach((position, words) -> text.insert((int) position, words));
        return text.toString();
    }

    private void log(MethodTree method) {
        // A call with a muted probe is no part of the run.
        String guard = method.getParameters().toString().contains("Probe") ? "if (probe.hasListener()) " : "";
        for (Tree tree : Source.within(method)) {
            if (tree instanceof BlockTree block) {
                block.getStatements().forEach(statement -> log(statement, guard + ran(statement)));
            } else if (tree instanceof CaseTree option && option.getBody() instanceof ExpressionTree value) {
                insert(source.start(value), "{" + guard + ran(option) + "yield ");
                insert(source.end(option), "}");
            }
        }
    }

    private void log(StatementTree statement, String ran) {
        if (statement.toString().matches("(?s)(probe|StepValues)\\..*")) {
            insert(source.start(statement), LOG + ".hidden++;");
            insert(source.end(statement), LOG + ".hidden--;");
            return;
        }
        insert(source.start(statement), ran);
        Tree body = loopBody(statement);
        if (body != null) {
            // A header runs again before each round, and to find that there are no more.
            insert(source.start(body) + 1, ran);
            insert(source.end(statement), ran);
        }
    }

    private static Tree loopBody(Tree tree) {
        if (tree instanceof WhileLoopTree loop) {
            return loop.getStatement();
        } else if (tree instanceof ForLoopTree loop) {
            return loop.getStatement();
        }
        return tree instanceof EnhancedForLoopTree loop ? loop.getStatement() : null;
    }

    private String ran(Tree statement) {
        return LOG + ".ran(\"" + source.name() + ":" + source.line(source.start(statement)) + "\");";
    }

    private void insert(int position, String words) {
        insertions.merge(position, words, String::concat);
    }
}

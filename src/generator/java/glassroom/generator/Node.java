package glassroom.generator;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import glassroom.trace.Listing.Mark;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Taught code once its pitfalls are decided, in no language's layout yet. */
sealed interface Node {
    /** A comment, on a line of its own or beside the statement before it. */
    record Note(Comments.Comment comment, boolean beside) implements Node {}

    /** A blank line. */
    record Gap() implements Node {}

    /** A probe call, which is not certain if it stood in an {@code if} that is hidden. */
    record Report(Tree tree, List<String> labels, boolean certain) implements Node {}

    /** A statement or a field with no block. An assignment may have taken over the declaration of its variable. */
    record Simple(Tree tree, Mark mark, @Nullable VariableTree declares) implements Node {}

    /** Something with a block. Only an {@code if} has several clauses. */
    record Compound(Tree tree, Shape shape, Mark mark, List<Clause> clauses) implements Node {}

    /** A header and its block. The header of a plain {@code else} is null. */
    record Clause(@Nullable Tree header, List<Node> body) implements Node {}

    enum Shape {
        TYPE,
        METHOD,
        IF,
        LOOP,
        /** A switch, or a statement with one in it. Its body is its cases. */
        SWITCH,
        CASE,
        BLOCK
    }

    /** Whether it is code that the listing shows. */
    default boolean isCode() {
        return this instanceof Simple || this instanceof Compound;
    }

    /** Whether it is code that runs with these pitfalls. */
    default boolean runs() {
        return (this instanceof Simple simple && simple.mark != Mark.MISSING)
                || (this instanceof Compound compound && compound.mark != Mark.MISSING);
    }

    default boolean isJump() {
        return runs()
                && this instanceof Simple simple
                && switch (simple.tree.getKind()) {
                    case RETURN, BREAK, CONTINUE, THROW, YIELD -> true;
                    default -> false;
                };
    }

    /** This node and all below it. */
    default Stream<Node> all() {
        Stream<Node> below = this instanceof Compound compound
                ? compound.clauses.stream()
                        .flatMap(clause -> clause.body.stream())
                        .flatMap(Node::all)
                : Stream.empty();
        return Stream.concat(Stream.of(this), below);
    }

    /** Whether the statement after it is always next, with no step between them. */
    default boolean isQuiet() {
        return all().noneMatch(node -> node.isJump() || node instanceof Report);
    }

    /** Whether nothing after these nodes can run. */
    static boolean leave(List<Node> nodes) {
        return nodes.stream()
                .anyMatch(node -> node.isJump()
                        || (node instanceof Compound choice
                                && choice.shape == Shape.IF
                                && choice.clauses.get(choice.clauses.size() - 1).header == null
                                && choice.clauses.stream().allMatch(clause -> leave(clause.body))));
    }

    /** The code that runs, and its probe calls. */
    static List<Node> running(List<Node> nodes) {
        return nodes.stream()
                .filter(node -> node.runs() || node instanceof Report)
                .toList();
    }

    static boolean showCode(List<Node> nodes) {
        return nodes.stream().anyMatch(Node::isCode);
    }
}

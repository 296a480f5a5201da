package glassroom.generator;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Note;
import glassroom.generator.Node.Simple;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;

/** A variable that is declared only for the arms of a pitfall is shown declared where it is set. */
final class Declarations {
    private Declarations() {}

    static List<Node> joined(Source source, List<Node> block) {
        List<Node> nodes = new ArrayList<>(block);
        Set<Object> names = new HashSet<>();
        for (Node node : block) {
            if (node.runs() && node instanceof Simple simple && simple.tree() instanceof VariableTree variable) {
                if (!names.add(variable.getName())) {
                    throw source.fault(
                            variable, "An arm of a pitfall also declares " + variable.getName() + ". Rename one.");
                }
                if (variable.getInitializer() == null) {
                    join(source, nodes, nodes.indexOf(node), variable);
                }
            }
        }
        return nodes;
    }

    private static void join(Source source, List<Node> nodes, int index, VariableTree variable) {
        Optional<Element> declared = Optional.of(source.element(variable));
        for (int next = index + 1; next < nodes.size(); next++) {
            Node node = nodes.get(next);
            Tree tree = node instanceof Simple simple
                    ? simple.tree()
                    : node instanceof Compound compound ? compound.tree() : null;
            if (tree != null
                    && node.runs()
                    && Source.within(tree).stream()
                            .anyMatch(part -> source.named(part).equals(declared))) {
                if (node instanceof Simple simple
                        && tree instanceof ExpressionStatementTree statement
                        && statement.getExpression() instanceof AssignmentTree assignment
                        && source.named(assignment.getVariable()).equals(declared)) {
                    nodes.set(next, new Simple(tree, simple.mark(), variable));
                    nodes.remove(index);
                    if (nodes.get(index) instanceof Note note && note.beside()) {
                        nodes.set(index, new Note(note.comment(), false));
                    }
                }
                return;
            }
        }
    }
}

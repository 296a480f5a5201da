package glassroom.generator;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Gap;
import glassroom.generator.Node.Note;
import glassroom.generator.Node.Shape;
import glassroom.generator.Node.Simple;
import glassroom.trace.Listing.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/** Prints nodes as Java. */
final class JavaPrinter {
    private static final int INDENT = 4;

    private final Source source;
    private final Map<String, Boolean> pitfalls;
    private final Layout layout;

    JavaPrinter(Source source, Map<String, Boolean> pitfalls, Layout layout) {
        this.pitfalls = pitfalls;
        this.source = source;
        this.layout = layout;
    }

    void print(List<Node> nodes, int indent) {
        List<Comments.Comment> above = new ArrayList<>();
        boolean gap = false;
        boolean started = false;
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            gap |= started && node instanceof Gap;
            if (node instanceof Note note && !note.beside()) {
                above.add(note.comment());
            } else if (node.isCode()) {
                Mark mark = node instanceof Simple simple ? simple.mark() : ((Compound) node).mark();
                if (gap) {
                    layout.gap();
                }
                above.forEach(comment -> layout.comment(comment, indent, mark));
                Comments.Comment beside =
                        at + 1 < nodes.size() && nodes.get(at + 1) instanceof Note note && note.beside()
                                ? note.comment()
                                : null;
                if (node instanceof Simple simple) {
                    layout.code(
                            simple,
                            simple(simple, nodes.subList(at + 1, nodes.size())).beside(beside),
                            indent,
                            mark);
                } else {
                    compound((Compound) node, beside, indent);
                }
                above.clear();
                gap = false;
                started = true;
            }
        }
    }

    private Phrase simple(Simple simple, List<Node> later) {
        Phrase phrase = phrase(simple.tree(), source.start(simple.tree()), source.end(simple.tree()));
        VariableTree variable = simple.declares();
        if (variable != null) {
            return phrase(variable, source.start(variable), source.end(variable.getType()))
                    .then(" ")
                    .then(phrase);
        } else if (isEnumConstant(simple)) {
            return phrase.then(later.stream().anyMatch(this::isEnumConstant) ? "," : ";");
        }
        return phrase;
    }

    private boolean isEnumConstant(Node node) {
        return node instanceof Simple simple
                && simple.tree() instanceof VariableTree variable
                && source.element(variable).getKind() == ElementKind.ENUM_CONSTANT;
    }

    private void compound(Compound compound, Comments.@Nullable Comment beside, int indent) {
        Mark mark = compound.mark();
        Tree tree = compound.tree();
        Clause first = compound.clauses().get(0);
        int start = layout.size();
        if (tree instanceof CaseTree option && option.getBody() != null && !(option.getBody() instanceof BlockTree)) {
            layout.code(
                    first, phrase(tree, source.start(tree), source.end(tree)).beside(beside), indent, mark);
        } else if (compound.shape() == Shape.TYPE && !Node.showCode(first.body())) {
            layout.code(first, header(tree).then("}"), indent, mark);
        } else if (tree instanceof ClassTree type && isBareEnum(type, first.body())) {
            layout.code(first, phrase(tree, source.start(tree), source.end(tree)), indent, mark);
        } else {
            for (Clause clause : compound.clauses()) {
                Tree header = clause.header();
                if (header != null) {
                    layout.code(
                            clause,
                            clause.equals(first)
                                    ? header(header).beside(beside)
                                    : words("} else ", header).then(header(header)),
                            indent,
                            mark == Mark.SOUND && hasFaultyCondition(header) ? Mark.FAULTY : mark);
                } else if (Node.showCode(clause.body())) {
                    layout.code(null, words("} else {", tree), indent, mark);
                }
                print(clause.body(), indent + INDENT);
            }
            if (!(tree instanceof CaseTree option) || option.getBody() != null) {
                layout.code(null, closing(compound), indent, mark);
            }
        }
        layout.cover(compound, start);
    }

    private boolean hasFaultyCondition(Tree header) {
        return new ProbeCalls(source)
                .loopCondition(header, pitfalls)
                .filter(ProbeCalls.Arm::faulty)
                .isPresent();
    }

    /** Whether it is a few names and no more, which fit on one line. */
    private boolean isBareEnum(ClassTree type, List<Node> body) {
        return body.stream().allMatch(this::isEnumConstant)
                && body.size() == source.members(type).size()
                && phrase(type, source.start(type), source.end(type))
                                .lines(Layout.WIDTH)
                                .size()
                        == 1;
    }

    private Phrase header(Tree tree) {
        int start = source.start(tree);
        if (tree instanceof CaseTree option && option.getBody() == null) {
            return phrase(tree, start, source.comments().find(':', start) + 1);
        }
        Tree body = Syntax.body(tree);
        Tree choice = body != null || tree instanceof ClassTree ? null : Syntax.switchIn(tree);
        int end = body != null ? source.start(body) : source.brace(choice == null ? tree : choice);
        return phrase(tree, start, end).then(end == start ? "{" : " {");
    }

    /** The last brace, and what follows it in a {@code do} loop or after a switch that gives a value. */
    private Phrase closing(Compound compound) {
        Tree tree = compound.tree();
        Tree inner = compound.shape() == Shape.SWITCH ? Syntax.switchIn(tree) : Syntax.loopBody(tree);
        int end = source.end(inner == null ? tree : inner);
        return phrase(tree, end, end).then("}").then(phrase(tree, end, source.end(tree)));
    }

    private Phrase words(String words, Tree at) {
        return phrase(at, source.start(at), source.start(at)).then(words);
    }

    private Phrase phrase(Tree tree, int from, int to) {
        return Phrase.of(source, pitfalls, tree, from, to);
    }
}

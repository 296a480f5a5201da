package glassroom.generator;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Note;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import glassroom.generator.Node.Simple;
import glassroom.trace.Excerpt;
import glassroom.trace.Listing.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a member's tree into nodes, keeping the arm of each pitfall that runs. */
final class Selector {
    private final Source source;
    private final ProbeCalls probe;
    private final Map<String, Boolean> pitfalls;

    Selector(Source source, Map<String, Boolean> pitfalls) {
        this.source = source;
        this.pitfalls = pitfalls;
        probe = new ProbeCalls(source);
    }

    List<Node> member(Tree tree) {
        List<Node> nodes = new ArrayList<>();
        source.comments().above(source.start(tree)).ifPresent(comment -> nodes.add(new Note(comment, false)));
        nodes.addAll(select(tree, Mark.SOUND));
        if (tree instanceof VariableTree) {
            source.comments().between(source.end(tree), Integer.MAX_VALUE).stream()
                    .filter(comment -> source.line(comment.start()) == source.line(source.end(tree)))
                    .forEach(comment -> nodes.add(new Note(comment, true)));
        }
        return nodes;
    }

    private List<Node> select(Tree tree, Mark mark) {
        Optional<List<String>> labels = probe.labels(tree);
        if (labels.isPresent()) {
            return mark == Mark.MISSING || labels.get().isEmpty()
                    ? List.of()
                    : List.of(new Report(tree, labels.get(), true));
        } else if (tree instanceof IfTree choice) {
            return probe.question(choice.getCondition())
                    .map(question -> pitfall(choice, question, mark))
                    .or(() -> new Options(source).askedBy(choice).map(option -> armFor(option, choice, mark)))
                    .orElseGet(() -> choice(choice, mark));
        } else if (tree instanceof ClassTree type) {
            return compound(
                    tree,
                    Shape.TYPE,
                    mark,
                    sequence(source.members(type), source.brace(type), source.end(type), mark, this::ownPart));
        } else if (tree instanceof MethodTree method) {
            return compound(tree, Shape.METHOD, mark, body(method.getBody(), mark));
        } else if (tree instanceof BlockTree) {
            return compound(tree, Shape.BLOCK, mark, body(tree, mark));
        } else if (tree instanceof CaseTree option) {
            return compound(tree, Shape.CASE, mark, option(option, mark));
        }
        Tree loopBody = Syntax.loopBody(tree);
        if (loopBody != null) {
            return compound(tree, Shape.LOOP, mark, body(loopBody, mark));
        }
        Tree choice = Syntax.switchIn(tree);
        if (choice != null) {
            return compound(
                    tree,
                    Shape.SWITCH,
                    mark,
                    sequence(Syntax.cases(choice), source.brace(choice), source.end(choice), mark, this::select));
        }
        return List.of(new Simple(tree, mark, null));
    }

    private List<Node> ownPart(Tree member, Mark mark) {
        return member instanceof ClassTree || Symbols.isMember(source.element(member)) || Syntax.isAbstract(member)
                ? List.of()
                : select(member, mark);
    }

    private List<Node> option(CaseTree option, Mark mark) {
        Tree body = option.getBody();
        if (body == null) {
            return sequence(option.getStatements(), source.start(option), source.end(option), mark, this::select);
        }
        return body instanceof BlockTree ? body(body, mark) : List.of(new Simple(option, mark, null));
    }

    /** A bug that adds no code is shown as the code that it leaves out. */
    private List<Node> pitfall(IfTree choice, ProbeCalls.Question question, Mark mark) {
        Tree bug = question.negated() ? choice.getElseStatement() : choice.getThenStatement();
        Tree sound = question.negated() ? choice.getThenStatement() : choice.getElseStatement();
        if (!pitfalls.getOrDefault(question.pitfall(), false)) {
            return statements(sound, mark);
        }
        List<Node> faulty = statements(bug, mark == Mark.MISSING ? mark : Mark.FAULTY);
        return Node.showCode(faulty)
                ? faulty
                : Stream.concat(statements(sound, Mark.MISSING).stream(), faulty.stream())
                        .toList();
    }

    /** The question itself is shown only where the runs differ in their answer. */
    private List<Node> armFor(String option, IfTree choice, Mark mark) {
        if (pitfalls.getOrDefault(Excerpt.usedByAll(option), false)) {
            return statements(choice.getThenStatement(), mark);
        }
        return pitfalls.getOrDefault(Excerpt.usedBySome(option), false)
                ? choice(choice, mark)
                : statements(choice.getElseStatement(), mark);
    }

    private List<Node> choice(IfTree choice, Mark mark) {
        List<Node> then = body(choice.getThenStatement(), mark);
        List<Node> otherwise = body(choice.getElseStatement(), mark);
        if (!Node.showCode(then) && !Node.showCode(otherwise)) {
            probe.requireNoEffect(choice.getCondition());
            Source.within(choice.getCondition()).forEach(probe::requireNoCall);
            return Stream.concat(then.stream(), otherwise.stream())
                    .filter(Report.class::isInstance)
                    .map(Report.class::cast)
                    .<Node>map(report -> new Report(report.tree(), report.labels(), false))
                    .toList();
        }
        List<Clause> clauses = new ArrayList<>(List.of(new Clause(choice, then)));
        if (otherwise.size() == 1
                && otherwise.get(0) instanceof Compound next
                && next.shape() == Shape.IF
                && next.mark() == mark) {
            clauses.addAll(next.clauses());
        } else if (!otherwise.isEmpty()) {
            clauses.add(new Clause(null, otherwise));
        }
        return List.of(new Compound(choice, Shape.IF, mark, clauses));
    }

    private static List<Node> compound(Tree tree, Shape shape, Mark mark, List<Node> body) {
        return List.of(new Compound(tree, shape, mark, List.of(new Clause(tree, body))));
    }

    private List<Node> body(@Nullable Tree tree, Mark mark) {
        return Declarations.joined(source, statements(tree, mark));
    }

    private List<Node> statements(@Nullable Tree tree, Mark mark) {
        if (tree instanceof BlockTree block) {
            List<? extends Tree> written =
                    block.getStatements().stream().filter(source::isWritten).toList();
            return sequence(written, source.start(block), source.end(block), mark, this::select);
        }
        return tree == null ? List.of() : select(tree, mark);
    }

    private List<Node> sequence(
            List<? extends Tree> trees, int from, int to, Mark mark, BiFunction<Tree, Mark, List<Node>> selection) {
        Sequence sequence = new Sequence(source, from);
        Mark now = mark;
        for (Tree tree : trees) {
            List<Node> nodes = selection.apply(tree, now);
            sequence.add(tree, nodes);
            if (Node.leave(nodes)) {
                // An arm that returns cuts off the rest: as the bug's doing, or because the rest is the bug.
                if (nodes.stream()
                        .flatMap(Node::all)
                        .noneMatch(node ->
                                mark == Mark.SOUND && node instanceof Simple simple && simple.mark() == Mark.FAULTY)) {
                    return sequence.upTo(tree == trees.get(trees.size() - 1) ? to : source.end(tree));
                }
                now = Mark.MISSING;
            }
        }
        return sequence.upTo(to);
    }
}

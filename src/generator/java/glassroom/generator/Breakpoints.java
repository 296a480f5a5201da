package glassroom.generator;

import com.sun.source.tree.Tree;
import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import glassroom.generator.Node.Simple;
import glassroom.trace.Listing.Stop;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Works out, for each statement and header, whether it belongs to the step before it or to the step after it. */
final class Breakpoints {
    private final Source source;
    private final IdentityHashMap<Node, Stop> stops = new IdentityHashMap<>();

    private Breakpoints(Source source) {
        this.source = source;
    }

    static Map<Node, Stop> in(Source source, List<Node> member) {
        Breakpoints breakpoints = new Breakpoints(source);
        member.stream().flatMap(Node::all).forEach(node -> {
            if (node instanceof Compound method && method.shape() == Shape.METHOD) {
                breakpoints.walk(method.clauses().get(0).body(), false);
            }
        });
        return breakpoints.stops;
    }

    private void walk(List<Node> body, boolean withinStep) {
        List<Node> nodes = Node.running(body);
        boolean afterStep = withinStep;
        for (int at = 0; at < nodes.size(); at++) {
            boolean looksBack = afterStep && !leadsToStep(nodes, at);
            if (nodes.get(at) instanceof Report report) {
                afterStep |= report.certain();
            } else if (nodes.get(at) instanceof Simple simple) {
                add(simple, simple.tree(), looksBack);
            } else if (nodes.get(at) instanceof Compound compound) {
                for (Clause clause : compound.clauses()) {
                    if (clause.header() != null) {
                        add(clause, clause.header(), looksBack);
                    }
                    walk(clause.body(), compound.isQuiet() ? looksBack : afterStep);
                }
            }
        }
    }

    /** A guard that only acts on the step above it does not, and a loop leads to the steps of its own block. */
    private static boolean leadsToStep(List<Node> nodes, int at) {
        if (nodes.get(at) instanceof Compound compound && !compound.isQuiet()) {
            boolean reports = compound.all().anyMatch(Report.class::isInstance);
            if (reports && compound.shape() == Shape.LOOP) {
                return true;
            } else if (!reports && at > 0 && nodes.get(at - 1) instanceof Report) {
                return false;
            }
        }
        return nodes.subList(at, nodes.size()).stream().anyMatch(Report.class::isInstance);
    }

    private void add(Node node, Tree statement, boolean looksBack) {
        stops.put(node, new Stop(source.name(), source.line(source.start(statement)), looksBack));
    }
}

package glassroom.generator;

import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out, for each statement and header, the steps that go with its having run. None means its callers' steps. */
final class Breakpoints {
    private final IdentityHashMap<Node, List<String>> stops = new IdentityHashMap<>();

    private Breakpoints() {}

    static Map<Node, List<String>> in(List<Node> member) {
        Breakpoints breakpoints = new Breakpoints();
        member.stream().flatMap(Node::all).forEach(node -> {
            if (node instanceof Compound method && method.shape() == Shape.METHOD) {
                breakpoints.walk(method.clauses().get(0).body(), List.of());
            }
        });
        return breakpoints.stops;
    }

    /** Takes the steps for a statement that has none in its own block. */
    private void walk(List<Node> body, List<String> outer) {
        List<Node> nodes = running(body);
        List<String> latest = outer;
        boolean straight = false;
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            if (node instanceof Report report) {
                latest = report.certain() ? report.labels() : latest;
                straight |= report.certain();
                continue;
            }
            Set<String> next = new LinkedHashSet<>();
            boolean always = addFirstSteps(nodes.subList(at, nodes.size()), next);
            boolean isPlain = node.isQuiet()
                    && at + 1 < nodes.size()
                    && nodes.subList(at, nodes.size()).stream()
                            .dropWhile(Node::isQuiet)
                            .findFirst()
                            .filter(Report.class::isInstance)
                            .isPresent();
            boolean usesNext = !next.isEmpty() && (always || isPlain || !straight);
            List<String> own = usesNext ? List.copyOf(next) : latest;
            if (node instanceof Compound compound) {
                enter(compound, own, latest);
                straight &= compound.all().noneMatch(Node::isJump);
            } else {
                stops.put(node, own);
            }
        }
    }

    private void enter(Compound compound, List<String> own, List<String> before) {
        List<Clause> clauses = compound.clauses();
        for (int index = 0; index < clauses.size(); index++) {
            Clause clause = clauses.get(index);
            Set<String> inner = new LinkedHashSet<>();
            clauses.subList(index, clauses.size()).forEach(later -> addFirstSteps(later.body(), inner));
            boolean usesInner = index > 0 || compound.shape() == Shape.LOOP || compound.shape() == Shape.CASE;
            stops.put(clause, usesInner && !inner.isEmpty() ? List.copyOf(inner) : own);
            if (compound.shape() == Shape.SWITCH) {
                running(clause.body()).forEach(option -> enter((Compound) option, own, before));
            } else {
                // The step after a block that leaves comes only when the block did not run.
                walk(clause.body(), Node.leave(clause.body()) || !compound.isQuiet() ? before : own);
            }
        }
    }

    /** Adds the steps that may come first in these nodes, and tells whether one of them always comes. */
    private static boolean addFirstSteps(List<Node> nodes, Set<String> labels) {
        boolean escapes = false;
        for (Node node : running(nodes)) {
            if (node instanceof Report report) {
                labels.addAll(report.labels());
                if (report.certain()) {
                    return !escapes;
                }
            } else if (node instanceof Compound compound) {
                boolean all =
                        compound.clauses().get(compound.clauses().size() - 1).header() == null;
                for (Clause clause : compound.clauses()) {
                    boolean reports = addFirstSteps(clause.body(), labels);
                    escapes |= !reports
                            && clause.body().stream().flatMap(Node::all).anyMatch(Node::isJump);
                    all &= reports;
                }
                if (all) {
                    return !escapes;
                }
            }
        }
        return false;
    }

    private static List<Node> running(List<Node> nodes) {
        return nodes.stream()
                .filter(node -> node.runs() || node instanceof Report)
                .toList();
    }
}

package glassroom.generator;

import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import glassroom.trace.Listing.Stop;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Works out, for each statement and header, the steps that go with its having run. None means its callers' steps. */
final class Breakpoints {
    private final IdentityHashMap<Node, List<Stop>> stops = new IdentityHashMap<>();

    private Breakpoints() {}

    static Map<Node, List<Stop>> in(List<Node> member) {
        Breakpoints breakpoints = new Breakpoints();
        member.stream().flatMap(Node::all).forEach(node -> {
            if (node instanceof Compound method && method.shape() == Shape.METHOD) {
                breakpoints.walk(method.clauses().get(0).body(), List.of());
            }
        });
        return breakpoints.stops;
    }

    /** A statement takes the next steps, else the one before it, else those that the block was given. */
    private void walk(List<Node> body, List<Stop> outer) {
        List<Node> nodes = Node.running(body);
        List<Stop> before = outer;
        boolean afterStep = false;
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            if (node instanceof Report report) {
                before = report.certain() ? at(report.labels()) : before;
                afterStep |= report.certain();
                continue;
            }
            FirstSteps next = FirstSteps.of(nodes.subList(at, nodes.size()));
            List<Stop> own = next.labels().isEmpty() || (afterStep && !next.always()) ? before : at(next.labels());
            if (node instanceof Compound compound) {
                // A block that leaves has not run if the step that follows it comes straight after the one before.
                Set<String> skipped = afterStep && compound.shape() == Shape.IF
                        ? FirstSteps.of(nodes.subList(at + 1, nodes.size())).labels()
                        : Set.of();
                enter(compound, own, unless(before, skipped), before);
                before = afterStep ? unless(before, FirstSteps.ofExits(compound)) : before;
                afterStep &= compound.all().noneMatch(Node::isJump);
            } else {
                stops.put(node, own);
            }
        }
    }

    private void enter(Compound compound, List<Stop> own, List<Stop> onLeaving, List<Stop> before) {
        List<Clause> clauses = compound.clauses();
        for (int index = 0; index < clauses.size(); index++) {
            Clause clause = clauses.get(index);
            List<Stop> inner = at(clauses.subList(index, clauses.size()).stream()
                    .flatMap(later -> FirstSteps.of(later.body()).labels().stream())
                    .toList());
            boolean usesInner = index > 0 || compound.shape() == Shape.LOOP || compound.shape() == Shape.CASE;
            stops.put(clause, usesInner && !inner.isEmpty() ? inner : own);
            if (compound.shape() == Shape.SWITCH) {
                Node.running(clause.body()).forEach(option -> enter((Compound) option, own, before, before));
            } else {
                List<Stop> onStaying = compound.isQuiet() || before.isEmpty() ? own : before;
                walk(clause.body(), Node.leave(clause.body()) ? onLeaving : onStaying);
            }
        }
    }

    private static List<Stop> at(Collection<String> labels) {
        return labels.stream()
                .distinct()
                .map(label -> new Stop(label, Set.of()))
                .toList();
    }

    private static List<Stop> unless(List<Stop> stops, Set<String> next) {
        return stops.stream()
                .map(stop -> new Stop(
                        stop.label(),
                        new TreeSet<>(Stream.concat(stop.unlessNext().stream(), next.stream())
                                .toList())))
                .toList();
    }
}

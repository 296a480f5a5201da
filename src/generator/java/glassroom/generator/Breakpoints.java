package glassroom.generator;

import com.sun.source.tree.ReturnTree;
import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import glassroom.generator.Node.Simple;
import glassroom.trace.Listing.Stop;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out, for each statement and header, the steps that go with its having run. None means its callers' steps. */
final class Breakpoints {
    private final Map<Node, List<Stop>> stops;
    /** The method's first steps, which may follow a return, if it is called again. */
    private final Set<String> opening;

    private Breakpoints(Map<Node, List<Stop>> stops, Set<String> opening) {
        this.stops = stops;
        this.opening = opening;
    }

    static Map<Node, List<Stop>> in(List<Node> member) {
        IdentityHashMap<Node, List<Stop>> stops = new IdentityHashMap<>();
        member.stream().flatMap(Node::all).forEach(node -> {
            if (node instanceof Compound method && method.shape() == Shape.METHOD) {
                List<Node> body = method.clauses().get(0).body();
                new Breakpoints(stops, FirstSteps.of(body).labels()).walk(body, List.of(), Set.of());
            }
        });
        return stops;
    }

    /**
     * A statement takes the next steps, else the one before it, else {@code outer}.
     *
     * @param onward the steps that may come first once the block has run to its end
     */
    private void walk(List<Node> body, List<Stop> outer, Set<String> onward) {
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
                FirstSteps rest = FirstSteps.of(nodes.subList(at + 1, nodes.size()));
                Set<String> after = rest.always() ? rest.labels() : union(rest.labels(), onward);
                boolean isGuard = afterStep && compound.shape() == Shape.IF;
                enter(compound, own, before, isGuard ? unless(before, passed(compound, rest, after)) : before, after);
                before = afterStep ? unless(before, FirstSteps.ofExits(compound)) : before;
                afterStep &= compound.all().noneMatch(Node::isJump);
            } else {
                stops.put(node, own);
            }
        }
    }

    private void enter(Compound compound, List<Stop> own, List<Stop> before, List<Stop> onLeaving, Set<String> after) {
        List<Clause> clauses = compound.clauses();
        for (int index = 0; index < clauses.size(); index++) {
            Clause clause = clauses.get(index);
            List<String> inner = clauses.subList(index, clauses.size()).stream()
                    .flatMap(later -> FirstSteps.of(later.body()).labels().stream())
                    .toList();
            boolean usesInner = index > 0 || compound.shape() == Shape.LOOP || compound.shape() == Shape.CASE;
            stops.put(clause, usesInner && !inner.isEmpty() ? at(inner) : own);
            if (compound.shape() == Shape.SWITCH) {
                Node.running(clause.body()).forEach(option -> enter((Compound) option, own, before, before, after));
            } else {
                List<Stop> onStaying = compound.isQuiet() || before.isEmpty() ? own : before;
                Set<String> onward = compound.shape() == Shape.LOOP ? union(inner, after) : after;
                walk(clause.body(), Node.leave(clause.body()) ? onLeaving : onStaying, onward);
            }
        }
    }

    /** The steps which show, by coming next, that a guard did not leave. */
    private Set<String> passed(Compound guard, FirstSteps rest, Set<String> after) {
        boolean onlyReturns =
                guard.all().filter(Node::isJump).allMatch(jump -> ((Simple) jump).tree() instanceof ReturnTree);
        return union(
                rest.labels(),
                after.stream()
                        .filter(label -> onlyReturns && !opening.contains(label))
                        .toList());
    }

    private static List<Stop> at(Collection<String> labels) {
        return labels.stream()
                .distinct()
                .map(label -> new Stop(label, Set.of()))
                .toList();
    }

    private static List<Stop> unless(List<Stop> stops, Set<String> next) {
        return stops.stream()
                .map(stop -> new Stop(stop.label(), union(stop.unlessNext(), next)))
                .toList();
    }

    private static Set<String> union(Collection<String> some, Collection<String> more) {
        return Stream.concat(some.stream(), more.stream()).collect(Collectors.toCollection(TreeSet::new));
    }
}

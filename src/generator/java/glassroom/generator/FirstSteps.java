package glassroom.generator;

import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import glassroom.generator.Node.Shape;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The steps that may come first in some nodes, and whether one of them always comes. */
record FirstSteps(Set<String> labels, boolean always) {
    static FirstSteps of(List<Node> nodes) {
        Set<String> labels = new LinkedHashSet<>();
        boolean escapes = false;
        for (Node node : Node.running(nodes)) {
            boolean reports = false;
            if (node instanceof Report report) {
                labels.addAll(report.labels());
                reports = report.certain();
            } else if (node instanceof Compound compound) {
                reports = compound.clauses().get(compound.clauses().size() - 1).header() == null;
                for (Clause clause : compound.clauses()) {
                    FirstSteps inner = of(clause.body());
                    labels.addAll(inner.labels);
                    escapes |= !inner.always
                            && clause.body().stream().flatMap(Node::all).anyMatch(Node::isJump);
                    reports &= inner.always;
                }
            }
            if (reports) {
                return new FirstSteps(labels, !escapes);
            }
        }
        return new FirstSteps(labels, false);
    }

    /** The first steps of an {@code if}'s blocks that leave, after which the rest of its own block does not run. */
    static Set<String> ofExits(Compound compound) {
        return compound.clauses().stream()
                .filter(clause -> compound.shape() == Shape.IF && Node.leave(clause.body()))
                .flatMap(clause -> of(clause.body()).labels.stream())
                .collect(Collectors.toSet());
    }
}

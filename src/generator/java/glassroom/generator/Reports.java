package glassroom.generator;

import glassroom.generator.Node.Clause;
import glassroom.generator.Node.Compound;
import glassroom.generator.Node.Report;
import java.util.ArrayList;
import java.util.List;

/** Works out which statements each probe call reports on. */
final class Reports {
    /** The statements from the first to the last. A clause stands for its header alone. */
    record Subject(Report report, Node first, Node last) {}

    private final List<Subject> subjects = new ArrayList<>();

    private Reports() {}

    static List<Subject> in(List<Node> member) {
        Reports reports = new Reports();
        member.forEach(reports::enter);
        return reports.subjects;
    }

    private void enter(Node node) {
        if (node instanceof Compound compound) {
            Clause header = compound.clauses().get(0);
            for (Clause clause : compound.clauses()) {
                header = clause.header() == null ? header : clause;
                walk(clause.body(), header);
            }
        }
    }

    private void walk(List<Node> body, Clause header) {
        List<Node> nodes = Node.running(body);
        Node first = header;
        Node last = header;
        boolean adjoins = false;
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            if (node instanceof Report report) {
                boolean ownsJump = !adjoins
                        && report.certain()
                        && at + 1 < nodes.size()
                        && nodes.get(at + 1).isJump();
                subjects.add(
                        ownsJump
                                ? new Subject(report, nodes.get(at + 1), nodes.get(at + 1))
                                : new Subject(report, first, last));
                adjoins = false;
            } else if (node instanceof Compound compound && !compound.isQuiet()) {
                // Its block has steps of its own, or a jump that was not taken: lighting that would mislead.
                enter(compound);
                first = compound.clauses().get(0);
                last = first;
                adjoins = false;
            } else {
                first = adjoins ? first : node;
                last = node;
                adjoins = true;
            }
        }
    }
}

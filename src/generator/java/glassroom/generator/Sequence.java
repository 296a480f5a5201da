package glassroom.generator;

import com.sun.source.tree.Tree;
import glassroom.generator.Node.Gap;
import glassroom.generator.Node.Note;
import glassroom.generator.Node.Report;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the nodes of a block with the comments and blank lines between them. A hidden line's comments go too. */
final class Sequence {
    private final Source source;
    private final List<Node> nodes = new ArrayList<>();
    private int end;
    private @Nullable Tree previous;
    private boolean previousShows;

    Sequence(Source source, int start) {
        this.source = source;
        end = start;
    }

    void add(Tree tree, List<Node> selected) {
        if (source.start(tree) < end) {
            throw source.fault(tree, "Declare one variable at a time.");
        }
        boolean reportsOnJump = selected.size() == 1 && selected.get(0) instanceof Report report && report.certain();
        addNotes(source.start(tree), Node.showCode(selected) || reportsOnJump);
        nodes.addAll(selected);
        end = source.end(tree);
        previous = tree;
        previousShows = Node.showCode(selected);
    }

    List<Node> upTo(int position) {
        addNotes(position, false);
        while (!nodes.isEmpty() && nodes.get(0) instanceof Gap) {
            nodes.remove(0);
        }
        return nodes;
    }

    private void addNotes(int position, boolean wanted) {
        int at = end;
        for (Comments.Comment comment : source.comments().between(end, position)) {
            boolean beside = previous != null && source.line(comment.start()) == source.line(end);
            addGap(at, comment.start());
            if (beside ? previousShows : wanted) {
                nodes.add(new Note(comment, beside));
            }
            at = comment.end();
        }
        addGap(at, position);
    }

    private void addGap(int from, int to) {
        if (previous != null && source.line(to) > source.line(from) + 1) {
            nodes.add(new Gap());
        }
    }
}
